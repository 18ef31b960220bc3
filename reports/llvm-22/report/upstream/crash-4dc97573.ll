; RUN: llc -mcpu=gfx801 -mtriple=amdgcn-amd-amdhsa -O0 < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @access_833(ptr addrspace(1) %ptr3, ptr addrspace(6) %ptr4) {
  %v1 = load i64, ptr addrspace(6) %ptr4, align 2
  store i64 %v1, ptr addrspace(1) %ptr3, align 1
  ret void
}
