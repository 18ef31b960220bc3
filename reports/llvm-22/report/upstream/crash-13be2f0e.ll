; RUN: llc -mcpu=gfx1100 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @floats_2565(ptr addrspace(1) %ptr3, <2 x half> %arg0, <2 x i1> %arg1) {
entry:
  %v6 = select <2 x i1> %arg1, <2 x half> <half 0.5, half 0.5>, <2 x half> %arg0
  store <2 x half> %v6, ptr addrspace(1) %ptr3, align 4
  ret void
}
