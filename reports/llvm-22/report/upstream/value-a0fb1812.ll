; RUN: llc -mcpu=cedar -mtriple=r600-- -O0 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: CALL_FS{{[[:space:]]+}}ALU 6, @4, KC0[], KC1[]{{[[:space:]]+}}EXPORT T0.XYZW{{[[:space:]]+}}CF_END{{[[:space:]]+}}ALU clause starting at 4:{{[[:space:]]+}}MOV   T1.X, T0.X,{{[[:space:]]+}}MOV   T1.Y, T0.Y,{{[[:space:]]+}}MOV   T1.Z, T0.Z,{{[[:space:]]+}}MOV * T1.W, T0.W,{{[[:space:]]+}}MOV * T1.X, PV.Z,{{[[:space:]]+}}MOV   T0.Z, PV.X,{{[[:space:]]+}}MOV * T0.W, PV.X,

define amdgpu_vs void @kcache_10162(<4 x float> inreg %reg0, <4 x float> inreg %reg1) {
  %v17 = extractelement <4 x float> %reg0, i32 2
  %v39 = insertelement <4 x float> %reg1, float %v17, i32 2
  %v40 = insertelement <4 x float> %v39, float %v17, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v40, i32 0, i32 2)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
