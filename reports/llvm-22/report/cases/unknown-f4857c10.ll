; unknown in LLVM 22.1.8: the time ran out while executing the IR; induction stopped here: v6 may still belong to the instruction on line 2461: lgkmcnt(0) is missing
; ldsmith check cases/unknown-f4857c10.ll --mcpu=gfx703 --mtriple=amdgcn-amd-amdhsa -O1

define amdgpu_kernel void @loops_4138(i32 %arg0, ptr addrspace(3) align 2 %ptr1, ptr addrspace(1) %ptr2, i32 %arg3, ptr addrspace(1) %ptr4, i32 %arg5, ptr addrspace(1) %ptr6) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %arg0, 255
  %p2 = getelementptr inbounds [4 x i8], ptr addrspace(3) %ptr1, i32 %v1
  %p3 = getelementptr inbounds i8, ptr addrspace(3) %p2, i32 1
  %v4 = load i32, ptr addrspace(3) %p3, align 1
  %p5 = getelementptr [1 x i8], ptr addrspace(1) %ptr4, i32 %arg3
  %p6 = getelementptr i8, ptr addrspace(1) %p5, i64 2
  %v7 = load i8, ptr addrspace(1) %p6, align 1
  %v8 = icmp sle i32 %v0, %v4
  br label %before
before:
  br i1 %v8, label %round, label %after
round:
  %v9 = phi i32 [ %v0, %before ], [ %next, %latch ]
  %v10 = phi i8 [ %v7, %before ], [ %total, %latch ]
  %p11 = getelementptr i8, ptr addrspace(1) %ptr2, i32 %v9
  %v12 = load i8, ptr addrspace(1) %p11, align 1
  %v13 = trunc i32 %v4 to i8
  %v14 = icmp sge i8 %v12, %v13
  br i1 %v14, label %after, label %latch
latch:
  %total = or i8 %v10, %v12
  %next = add nuw nsw i32 %v9, 2
  %v15 = icmp sle i32 %next, %v4
  br i1 %v15, label %round, label %after
after:
  %v16 = phi i8 [ %v7, %before ], [ %total, %latch ], [ %v10, %round ]
  %v17 = and i32 %arg5, 15
  %p18 = getelementptr [1 x i8], ptr addrspace(1) %ptr6, i32 %v17
  %p19 = getelementptr i8, ptr addrspace(1) %p18, i64 6
  store i8 %v16, ptr addrspace(1) %p19, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
