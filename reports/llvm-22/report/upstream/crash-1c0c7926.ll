; RUN: llc -mcpu=gfx1103 -mtriple=amdgcn-- -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

@branch_8026.lds0 = internal addrspace(3) global [16387 x i8] undef, align 16

define amdgpu_kernel void @branch_8026(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, ptr %ptr2) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr [16 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v2 = load i65, ptr addrspace(1) %p1, align 1
  %v3 = or i32 %v0, 2
  %p4 = addrspacecast ptr addrspace(1) %ptr1 to ptr
  %p5 = getelementptr [4 x i8], ptr %p4, i32 %v3
  %v6 = load i32, ptr %p5, align 4
  %v7 = trunc i32 %v6 to i1
  br i1 %v7, label %then, label %join
then:
  %v8 = sext i32 %v0 to i64
  %p9 = getelementptr [16 x i8], ptr %ptr2, i64 %v8
  %v10 = load i65, ptr %p9, align 16
  br label %join
join:
  %v11 = phi i65 [ %v2, %head ], [ %v10, %then ]
  %p12 = getelementptr [16 x i8], ptr addrspace(3) @branch_8026.lds0, i32 %v0
  %p13 = getelementptr i8, ptr addrspace(3) %p12, i32 3
  store i65 %v11, ptr addrspace(3) %p13, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
