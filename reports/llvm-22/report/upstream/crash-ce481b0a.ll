; RUN: llc -mcpu=gfx1030 -mtriple=amdgcn-- -O2 < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @i1_11254(ptr addrspace(1) %ptr2, <8 x i16> %arg0) {
  %v4 = trunc <8 x i16> %arg0 to <8 x i1>
  store <8 x i1> %v4, ptr addrspace(1) %ptr2, align 1
  ret void
}
