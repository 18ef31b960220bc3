; RUN: llc -mcpu=gfx942 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @i1_9438(i32 %arg0, ptr addrspace(4) align 4 %ptr1, ptr addrspace(3) %ptr0, ptr addrspace(1) %ptr2) {
  %v0 = and i32 %arg0, 255
  %p1 = getelementptr [4 x i8], ptr addrspace(4) %ptr1, i32 %v0
  %p4 = getelementptr i8, ptr addrspace(4) %p1, i64 1
  %v5 = load <1 x i1>, ptr addrspace(4) %p4, align 1
  store <1 x i1> %v5, ptr addrspace(1) %ptr2, align 1
  ret void
}
