; RUN: llc -mcpu=gfx602 -mtriple=amdgcn-- -O2 < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @access_1490(ptr addrspace(1) %ptr2, ptr addrspace(6) %ptr3) {
  %v5 = load <2 x i8>, ptr addrspace(6) %ptr3, align 2
  %v8 = sext <2 x i8> %v5 to <2 x i32>
  store <2 x i32> %v8, ptr addrspace(1) %ptr2, align 4
  ret void
}
