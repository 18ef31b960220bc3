; RUN: llc -mcpu=gfx942 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @i1_19848(ptr addrspace(1) %ptr1, <2 x i32> %arg0) {
  %v3 = trunc <2 x i32> %arg0 to <2 x i1>
  store <2 x i1> %v3, ptr addrspace(1) %ptr1, align 1
  ret void
}
