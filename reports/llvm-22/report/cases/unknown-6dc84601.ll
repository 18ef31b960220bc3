; unknown in LLVM 22.1.8: the answer depends on what a third lane computes
; ldsmith check cases/unknown-6dc84601.ll --mcpu=gfx803 --mtriple=amdgcn-- -O2 --global-isel

define amdgpu_kernel void @flow_11477(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, i64 %arg2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds <128 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <128 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load i64, ptr addrspace(1) %p1, align 16
  %v4 = icmp sgt i64 %arg2, 7
  %v5 = select i1 %v4, i64 %v3, i64 %v3
  %v6 = or i1 %v4, true
  br i1 %v6, label %join1, label %then1
then1:
  %v7 = add i64 %arg2, %v5
  br label %join1
join1:
  %v8 = phi i1 [ %v6, %entry ], [ false, %then1 ]
  %v9 = icmp sgt i64 %arg2, %v5
  %v10 = select i1 %v9, i64 %v5, i64 %arg2
  %v11 = icmp sle i64 %arg2, -280375481794561
  br i1 %v11, label %then2, label %else2
then2:
  %v12 = ashr i64 %arg2, 29
  %v13 = add i64 %v12, -2955006403137403025
  %v14 = xor i1 %v9, true
  br i1 %v14, label %join3, label %then3
then3:
  store i64 %v13, ptr addrspace(1) %p2, align 16
  br label %join3
join3:
  %v15 = phi i64 [ %v13, %then2 ], [ 1, %then3 ]
  %p16 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 8
  store i64 %v15, ptr addrspace(1) %p16, align 8
  br label %join2
else2:
  %v17 = call i64 @llvm.smin.i64(i64 %v10, i64 %v3)
  %p18 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 16
  store i64 %v17, ptr addrspace(1) %p18, align 16
  br label %join2
join2:
  %v19 = phi i1 [ %v9, %join3 ], [ %v6, %else2 ]
  %p20 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 24
  store i64 %v10, ptr addrspace(1) %p20, align 8
  %p21 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 32
  store i64 %arg2, ptr addrspace(1) %p21, align 16
  %v22 = sext i1 %v19 to i64
  %p23 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 40
  store i64 %v22, ptr addrspace(1) %p23, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.smin.i64(i64, i64)
