; RUN: llc -mcpu=gfx942 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @branch_15822(ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr7) {
head:
  %v4 = load i56, ptr addrspace(1) %ptr7, align 4
  store i56 %v4, ptr addrspace(1) %ptr4, align 8
  ret void
}
