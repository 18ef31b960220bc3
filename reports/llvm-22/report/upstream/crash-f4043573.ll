; RUN: llc -mcpu=gfx1036 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

@branch_417.lds0 = internal addrspace(3) global [22 x i8] undef, align 16
@branch_417.lds1 = internal addrspace(3) global [48 x i8] undef, align 2

define amdgpu_kernel void @branch_417(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) align 16 %ptr2, ptr addrspace(1) %ptr3, i32 %arg4) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = sext i32 %arg0 to i64
  %p2 = getelementptr [16 x i8], ptr addrspace(1) %ptr1, i64 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 6
  %v4 = load <2 x i48>, ptr addrspace(1) %p3, align 2
  %p5 = getelementptr i8, ptr addrspace(1) %ptr2, i64 3
  %v6 = load i32, ptr addrspace(1) %p5, align 1
  %v7 = icmp ult i32 %v0, %v6
  br i1 %v7, label %then, label %join
then:
  %p8 = getelementptr i8, ptr addrspace(3) @branch_417.lds0, i32 6
  store <2 x i48> %v4, ptr addrspace(3) %p8, align 2
  %p9 = getelementptr [16 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %p10 = getelementptr i8, ptr addrspace(1) %p9, i64 3
  %v11 = load <2 x i48>, ptr addrspace(1) %p10, align 1
  br label %join
join:
  %v12 = phi <2 x i48> [ %v4, %head ], [ %v11, %then ]
  %v13 = zext <2 x i48> %v12 to <2 x i64>
  %v14 = zext <2 x i48> %v12 to <2 x i64>
  %v15 = shl <2 x i64> %v14, <i64 48, i64 48>
  %v16 = or <2 x i64> %v13, %v15
  %v17 = xor i32 %arg4, %v0
  %v18 = add i32 %v17, -1
  %p19 = getelementptr [16 x i8], ptr addrspace(3) @branch_417.lds1, i32 %v18
  store <2 x i64> %v16, ptr addrspace(3) %p19, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
