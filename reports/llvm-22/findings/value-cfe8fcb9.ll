; miscompile (value) in LLVM 22.1.8: it exports a wrong value
; ldsmith check reports/llvm-22/findings/value-cfe8fcb9.ll --mcpu=cypress --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, rv770, redwood, cayman

define amdgpu_vs void @kcache_6452() {
  %v66 = call float @llvm.minnum.f32(float zeroinitializer, float -0.0)
  %v107 = insertelement <4 x float> zeroinitializer, float %v66, i32 2
  call void @llvm.r600.store.swizzle(<4 x float> %v107, i32 0, i32 2)
  ret void
}

declare float @llvm.minnum.f32(float, float)
declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
