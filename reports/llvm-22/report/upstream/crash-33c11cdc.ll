; RUN: llc -mcpu=gfx703 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @branch_12663(<4 x i40> %arg0, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr4) {
head:
  %v8 = load <4 x i40>, ptr addrspace(1) %ptr4, align 32
  %v9 = and <4 x i40> %arg0, %v8
  store <4 x i40> %v9, ptr addrspace(1) %ptr0, align 4
  ret void
}
