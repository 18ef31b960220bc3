; miscompile (value) in LLVM 22.1.8: it exports a wrong value
; ldsmith check reports/llvm-22/findings/value-d174a6d0.ll --mcpu=sumo --mtriple=r600-- -O0
; also fails with rv770, redwood, cayman; proved with -O1, -O2, -O3

define amdgpu_vs void @r600-dot4_5266(<4 x float> inreg %reg0, <4 x float> inreg %reg1, <4 x float> inreg %reg2) {
  %v1 = extractelement <4 x float> %reg2, i32 0
  %v7 = insertelement <4 x float> zeroinitializer, float %v1, i32 1
  %v10 = call float @llvm.r600.dot4(<4 x float> %reg0, <4 x float> %v7)
  %v41 = insertelement <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>, float %v10, i32 0
  call void @llvm.r600.store.swizzle(<4 x float> %v41, i32 60, i32 1)
  ret void
}

declare float @llvm.r600.dot4(<4 x float>, <4 x float>)
declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
