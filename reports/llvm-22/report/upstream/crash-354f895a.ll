; RUN: llc -mcpu=gfx805 -mtriple=amdgcn-amd-amdhsa -O3 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @access_557(ptr addrspace(1) %ptr2, <3 x i26> %arg0) {
  store <3 x i26> %arg0, ptr addrspace(1) %ptr2, align 1
  ret void
}
