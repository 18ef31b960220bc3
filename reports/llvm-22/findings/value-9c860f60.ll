; miscompile (value) in LLVM 22.1.8: it exports a wrong value
; ldsmith check reports/llvm-22/findings/value-9c860f60.ll --mcpu=sumo --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, rv770, redwood, cayman

define amdgpu_ps void @r600-dot4_18938() {
  %v51 = fmul float zeroinitializer, -0.0
  %v64 = insertelement <4 x float> zeroinitializer, float %v51, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v64, i32 0, i32 0)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
