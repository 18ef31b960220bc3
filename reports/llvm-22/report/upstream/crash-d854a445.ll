; RUN: llc -mcpu=gfx1152 -mtriple=amdgcn-- -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @halves_1385(<2 x i16> %arg0, ptr addrspace(1) %ptr1) {
  %v0 = sext <2 x i16> %arg0 to <2 x i32>
  store <2 x i32> %v0, ptr addrspace(1) %ptr1, align 8
  ret void
}
