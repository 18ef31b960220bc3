; miscompile (value) in LLVM 22.1.8: it exports a wrong value
; ldsmith check reports/llvm-22/findings/value-d174a6d0.ll --mcpu=r630 --mtriple=r600-- -O0
; also fails with rv770, redwood, cayman; proved with -O1, -O2, -O3

define amdgpu_vs void @r600-dot4_10582(<4 x float> inreg %reg0, <4 x float> inreg %reg1) {
  %v52 = call float @llvm.r600.dot4(<4 x float> %reg0, <4 x float> zeroinitializer)
  %v60 = insertelement <4 x float> %reg1, float %v52, i32 2
  %v61 = insertelement <4 x float> %v60, float zeroinitializer, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v61, i32 60, i32 1)
  ret void
}

declare float @llvm.r600.dot4(<4 x float>, <4 x float>)
declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
