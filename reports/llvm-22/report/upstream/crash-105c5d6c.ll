; RUN: llc -mcpu=gfx1152 -mtriple=amdgcn-- -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @i1_1401(ptr addrspace(1) %ptr2, <3 x i1> %arg0, ptr addrspace(1) %ptr4) {
  %v10 = load <3 x i1>, ptr addrspace(1) %ptr4, align 2
  %v21 = xor <3 x i1> %v10, %arg0
  store <3 x i1> %v21, ptr addrspace(1) %ptr2, align 4
  ret void
}
