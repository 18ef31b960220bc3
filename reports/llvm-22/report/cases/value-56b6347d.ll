; miscompile (value) in LLVM 22.1.8: it exports a wrong value
; ldsmith check cases/value-56b6347d.ll --mcpu=rv770 --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, redwood, cayman

define amdgpu_vs void @kcache_6987() {
  %v52 = insertelement <4 x float> zeroinitializer, float -0.0, i32 2
  call void @llvm.r600.store.swizzle(<4 x float> %v52, i32 0, i32 2)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
