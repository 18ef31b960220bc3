; RUN: llc -mcpu=gfx1102 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @branch_1039(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, i1 %arg0, <2 x i6> %arg2) {
head:
  br i1 %arg0, label %then, label %join
then:
  %v16 = load <2 x i6>, ptr addrspace(1) %ptr3, align 2
  br label %join
join:
  %v17 = phi <2 x i6> [ %arg2, %head ], [ %v16, %then ]
  store <2 x i6> %v17, ptr addrspace(1) %ptr1, align 4
  ret void
}
