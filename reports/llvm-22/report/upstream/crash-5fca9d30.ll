; RUN: llc -mcpu=gfx942 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @access_1360(ptr addrspace(1) %ptr1, ptr addrspace(6) %ptr2) {
  %v3 = load float, ptr addrspace(6) %ptr2, align 2
  store float %v3, ptr addrspace(1) %ptr1, align 4
  ret void
}
