; RUN: llc -mcpu=gfx1152 -mtriple=amdgcn-- -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @branch_3937(i1 %arg1, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr0) {
head:
  %v5 = load <7 x i64>, ptr addrspace(1) %ptr6, align 16
  br i1 %arg1, label %then, label %join
then:
  %v8 = load <7 x i64>, ptr addrspace(1) %ptr5, align 1
  br label %join
join:
  %v9 = phi <7 x i64> [ %v5, %head ], [ %v8, %then ]
  store <7 x i64> %v9, ptr addrspace(1) %ptr0, align 4
  ret void
}
