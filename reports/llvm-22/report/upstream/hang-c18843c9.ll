; RUN: llc -mcpu=gfx701 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @access_4685(ptr addrspace(1) %ptr1, <2 x i24> %arg0) {
  store <2 x i24> %arg0, ptr addrspace(1) %ptr1, align 4
  ret void
}
