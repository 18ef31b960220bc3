; unsupported in LLVM 22.1.8: opcode v_swap_b16
; ldsmith check cases/unsupported-ec180a63.ll --mcpu=gfx1151 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @flow_14628(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, i16 %arg2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds <32 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <32 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load i16, ptr addrspace(1) %p1, align 16
  %p4 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 2
  %v5 = load i16, ptr addrspace(1) %p4, align 2
  %v6 = icmp sle i16 %v5, 0
  %v7 = sext i1 %v6 to i16
  br i1 %v6, label %join1, label %then1
then1:
  %v8 = and i16 %v7, %v3
  %v9 = xor i16 %v8, 2048
  store i16 %v8, ptr addrspace(1) %p2, align 16
  br label %join1
join1:
  %v10 = phi i1 [ true, %entry ], [ true, %then1 ]
  %v11 = icmp ult i16 %v3, %arg2
  %v12 = or i1 %v6, %v11
  %v13 = sext i1 %v12 to i16
  %v14 = call i16 @llvm.umin.i16(i16 %v13, i16 -1)
  %v15 = zext i1 %v6 to i16
  br i1 %v12, label %join2, label %then2
then2:
  %v16 = call i16 @llvm.smax.i16(i16 %v15, i16 %v13)
  %v17 = icmp ne i16 %v13, 0
  %v18 = sext i1 %v17 to i16
  %p19 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 2
  store i16 %v15, ptr addrspace(1) %p19, align 2
  br label %join2
join2:
  %v20 = phi i16 [ %v15, %join1 ], [ %v18, %then2 ]
  %v21 = phi i1 [ %v12, %join1 ], [ true, %then2 ]
  %v22 = icmp ule i16 %v14, 0
  %v23 = select i1 %v22, i16 2, i16 %v14
  %v24 = add i16 %v23, 11357
  %p25 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 4
  store i16 %v7, ptr addrspace(1) %p25, align 4
  %p26 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 6
  store i16 %v15, ptr addrspace(1) %p26, align 2
  %p27 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 8
  store i16 %v20, ptr addrspace(1) %p27, align 8
  %p28 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 10
  store i16 %v24, ptr addrspace(1) %p28, align 2
  %p29 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 12
  store i16 %v20, ptr addrspace(1) %p29, align 4
  %v30 = zext i1 %v22 to i16
  %p31 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 14
  store i16 %v30, ptr addrspace(1) %p31, align 2
  ret void
}

declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
declare i32 @llvm.amdgcn.workitem.id.x()
