; RUN: llc -mcpu=gfx942 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @access_12595(ptr addrspace(1) %ptr3, <4 x i64> %arg1) {
  %v8 = trunc <4 x i64> %arg1 to <4 x i24>
  store <4 x i24> %v8, ptr addrspace(1) %ptr3, align 2
  ret void
}
