; RUN: llc -mcpu=r630 -mtriple=r600-- -O0 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: CALL_FS{{[[:space:]]+}}ALU 15, @4, KC0[], KC1[]{{[[:space:]]+}}EXPORT T0.XYZW{{[[:space:]]+}}CF_END{{[[:space:]]+}}ALU clause starting at 4:{{[[:space:]]+}}MOV   T2.X, T0.X,{{[[:space:]]+}}MOV   T2.Y, T0.Y,{{[[:space:]]+}}MOV   T2.Z, T0.Z,{{[[:space:]]+}}MOV * T2.W, T0.W,{{[[:space:]]+}}MOV * T1.W, PV.W,{{[[:space:]]+}}MOV * T1.Z, T2.Z,{{[[:space:]]+}}MOV * T1.Y, T2.Y,{{[[:space:]]+}}MOV * T1.X, T2.X,{{[[:space:]]+}}DOT4   T1.X, T1.X, 0.0,{{[[:space:]]+}}DOT4   T1.Y (MASKED), T1.Y, 0.0,{{[[:space:]]+}}DOT4   T1.Z (MASKED), T1.Z, 0.0,{{[[:space:]]+}}DOT4 * T1.W (MASKED), T1.W, 0.0,{{[[:space:]]+}}MOV * T0.Z, PV.X,{{[[:space:]]+}}MOV * T1.X, literal.x,{{[[:space:]]+}}0(0.000000e+00), 0(0.000000e+00){{[[:space:]]+}}MOV * T0.W, PV.X,

define amdgpu_vs void @r600-dot4_10582(<4 x float> inreg %reg0, <4 x float> inreg %reg1) {
  %v52 = call float @llvm.r600.dot4(<4 x float> %reg0, <4 x float> zeroinitializer)
  %v60 = insertelement <4 x float> %reg1, float %v52, i32 2
  %v61 = insertelement <4 x float> %v60, float zeroinitializer, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v61, i32 60, i32 1)
  ret void
}

declare float @llvm.r600.dot4(<4 x float>, <4 x float>)
declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
