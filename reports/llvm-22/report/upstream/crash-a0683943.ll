; RUN: llc -mcpu=gfx1100 -mtriple=amdgcn-- -O0 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @branch_2113(ptr addrspace(1) %ptr6, i1 %arg1, <6 x i48> %arg2, ptr addrspace(1) %ptr0) {
head:
  br i1 %arg1, label %then, label %else
then:
  %v13 = load <6 x i48>, ptr addrspace(1) %ptr6, align 1
  br label %join
else:
  %v14 = xor <6 x i48> %arg2, %arg2
  br label %join
join:
  %v15 = phi <6 x i48> [ %v13, %then ], [ %v14, %else ]
  store <6 x i48> %v15, ptr addrspace(1) %ptr0, align 4
  ret void
}
