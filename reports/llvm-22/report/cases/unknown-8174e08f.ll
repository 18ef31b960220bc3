; unknown in LLVM 22.1.8: a loop may run more than 32 times; no fault was found in shorter runs; induction stopped here: the loop on line 1285 may carry another value round than the IR's
; ldsmith check cases/unknown-8174e08f.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2 --global-isel

define amdgpu_kernel void @loops_20947(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(3) %ptr4) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %arg0, 255
  %p2 = getelementptr [4 x i8], ptr addrspace(1) %ptr1, i32 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 1
  %v4 = load i32, ptr addrspace(1) %p3, align 1
  %v5 = icmp sle i32 %v0, %v4
  br label %before
before:
  br i1 %v5, label %round, label %after
round:
  %v6 = phi i32 [ %v0, %before ], [ %next, %latch ]
  %v7 = phi i8 [ 2, %before ], [ %total, %latch ]
  %p8 = getelementptr i8, ptr addrspace(1) %ptr2, i32 %v6
  %v9 = load i8, ptr addrspace(1) %p8, align 1
  br label %latch
latch:
  %total = add i8 %v7, %v9
  %next = add nuw nsw i32 %v6, 2
  %v10 = icmp sle i32 %next, %v4
  br i1 %v10, label %round, label %after
after:
  %v11 = phi i8 [ 2, %before ], [ %total, %latch ]
  %p12 = getelementptr inbounds [1 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %p13 = getelementptr inbounds i8, ptr addrspace(1) %p12, i64 2
  %v14 = load i8, ptr addrspace(1) %p13, align 1
  %v15 = and i8 %v11, %v14
  store i8 %v15, ptr addrspace(3) %ptr4, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
