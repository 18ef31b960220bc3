; A dot4 overwrites a live shader input, and the export takes two channels from another input.
; ldsmith check reports/faults/r600-dot4-overwrites-input.ll --mcpu=redwood --mtriple=r600-- -O0
; no public report found

define amdgpu_vs void @r600-dot4_21518(<4 x float> inreg %reg0, <4 x float> inreg %reg1) {
  %v26 = call float @llvm.r600.dot4(<4 x float> %reg0, <4 x float> %reg0)
  %v29 = insertelement <4 x float> %reg1, float zeroinitializer, i32 2
  %v30 = insertelement <4 x float> %v29, float %v26, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v30, i32 60, i32 1)
  ret void
}

declare float @llvm.r600.dot4(<4 x float>, <4 x float>)
declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
