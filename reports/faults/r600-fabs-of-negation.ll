; The `fabs` of a negated value is folded into an operand as a negated absolute value.
; ldsmith check reports/faults/r600-fabs-of-negation.ll --mcpu=cayman --mtriple=r600-- -O2
; no public report found
; id: value-4efd38c1
; impact: low

define amdgpu_vs void @r600-dot4_2936(<4 x float> inreg %reg0) {
  %v22 = call float @llvm.r600.dot4(<4 x float> %reg0, <4 x float> %reg0)
  %v23 = fmul float %v22, -1.0
  %v24 = call float @llvm.fabs.f32(float %v23)
  %v26 = fmul float %v24, 0.5
  %v41 = insertelement <4 x float> zeroinitializer, float %v26, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v41, i32 60, i32 1)
  ret void
}

declare float @llvm.fabs.f32(float)
declare float @llvm.r600.dot4(<4 x float>, <4 x float>)
declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
