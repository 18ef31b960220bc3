; RUN: llc -mcpu=gfx705 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @access_2452(ptr addrspace(1) %ptr3, <4 x i8> %arg0) {
  %v11 = zext <4 x i8> %arg0 to <4 x i24>
  store <4 x i24> %v11, ptr addrspace(1) %ptr3, align 1
  ret void
}
