; RUN: llc -mcpu=gfx942 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @branch_16977(<8 x i28> %arg1, ptr addrspace(1) %ptr1) {
head:
  store <8 x i28> %arg1, ptr addrspace(1) %ptr1, align 4
  ret void
}
