; When two exported vectors share a register, a move names its source without a channel and reads X for Y.
; ldsmith check reports/faults/r600-move-loses-channel.ll --mcpu=cypress --mtriple=r600-- -O2
; no public report found
; id: value-439e2ca6
; impact: low

define amdgpu_vs void @f(<4 x float> inreg %reg0) {
  %v7 = extractelement <4 x float> %reg0, i32 1
  %v11 = fcmp oge float %v7, 0.0
  %v12 = select i1 %v11, float %v7, float -1.0
  %v37 = insertelement <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>, float %v12, i32 0
  %v40 = insertelement <4 x float> %v37, float %v7, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v40, i32 60, i32 1)
  call void @llvm.r600.store.swizzle(<4 x float> %v37, i32 0, i32 2)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
