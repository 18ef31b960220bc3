; RUN: llc -mcpu=sumo -mtriple=r600-- -O2 < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @i1_1582(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, <4 x i1> %arg0) {
  %v3 = sext <4 x i1> %arg0 to <4 x i64>
  %v4 = load i64, ptr addrspace(1) %ptr3, align 4
  %v5 = insertelement <4 x i64> %v3, i64 %v4, i32 2
  store <4 x i64> %v5, ptr addrspace(1) %ptr1, align 4
  ret void
}
