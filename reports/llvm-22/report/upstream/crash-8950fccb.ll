; RUN: llc -mcpu=gfx906 -mtriple=amdgcn-amd-amdhsa -O1 < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @branch_602(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr7, i1 %arg0, <8 x i26> %arg1) {
head:
  br i1 %arg0, label %then, label %else
then:
  store <8 x i26> %arg1, ptr addrspace(1) %ptr7, align 1
  %v11 = load <8 x i26>, ptr addrspace(1) %ptr4, align 16
  br label %join
else:
  %v12 = xor <8 x i26> %arg1, %arg1
  br label %join
join:
  %v13 = phi <8 x i26> [ %v11, %then ], [ %v12, %else ]
  store <8 x i26> %v13, ptr addrspace(1) %ptr2, align 4
  ret void
}
