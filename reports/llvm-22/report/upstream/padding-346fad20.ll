; RUN: llc -mcpu=turks -mtriple=r600-- -O1 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: ALU 0, @8, KC0[], KC1[]{{[[:space:]]+}}TEX 0 @6{{[[:space:]]+}}ALU 11, @9, KC0[CB0:0-32], KC1[]{{[[:space:]]+}}MEM_RAT MSKOR T4.XW, T5.X{{[[:space:]]+}}CF_END{{[[:space:]]+}}PAD{{[[:space:]]+}}Fetch clause starting at 6:{{[[:space:]]+}}VTX_READ_8 T4.X, T4.X, 36, #3{{[[:space:]]+}}ALU clause starting at 8:{{[[:space:]]+}}MOV * T4.X, 0.0,{{[[:space:]]+}}ALU clause starting at 9:{{[[:space:]]+}}AND_INT   T0.W, KC0[2].Z, literal.x,{{[[:space:]]+}}AND_INT * T1.W, T4.X, KC0[2].W,{{[[:space:]]+}}3(4.203895e-45), 0(0.000000e+00){{[[:space:]]+}}LSHL * T0.W, PV.W, literal.x,{{[[:space:]]+}}3(4.203895e-45), 0(0.000000e+00){{[[:space:]]+}}LSHL   T4.X, T1.W, PV.W,{{[[:space:]]+}}LSHL * T4.W, literal.x, PV.W,{{[[:space:]]+}}255(3.573311e-43), 0(0.000000e+00){{[[:space:]]+}}MOV   T4.Y, 0.0,{{[[:space:]]+}}MOV * T4.Z, 0.0,{{[[:space:]]+}}LSHR * T5.X, KC0[2].Z, literal.x,{{[[:space:]]+}}2(2.802597e-45), 0(0.000000e+00)

define amdgpu_kernel void @i1_11710(<6 x i1> %arg0, ptr addrspace(1) %ptr0, i6 %arg1) {
  %v0 = bitcast <6 x i1> %arg0 to i6
  %v3 = and i6 %v0, %arg1
  %v4 = trunc i6 %v3 to i1
  store i1 %v4, ptr addrspace(1) %ptr0, align 1
  ret void
}
