; RUN: llc -mcpu=gfx942 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @branch_5801(ptr addrspace(1) %ptr2, <4 x i24> %arg3) {
head:
  store <4 x i24> %arg3, ptr addrspace(1) %ptr2, align 16
  ret void
}
