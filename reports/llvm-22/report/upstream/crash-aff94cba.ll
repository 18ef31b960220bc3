; RUN: llc -mcpu=gfx1033 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @branch_6752(ptr addrspace(1) %ptr1, <8 x i24> %arg0) {
head:
  store <8 x i24> %arg0, ptr addrspace(1) %ptr1, align 32
  ret void
}
