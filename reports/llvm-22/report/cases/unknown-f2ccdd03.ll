; unknown in LLVM 22.1.8: the time ran out while executing the machine code; induction stopped here: a loop stores to private memory or loads into LDS
; ldsmith check cases/unknown-f2ccdd03.ll --mcpu=gfx1151 --mtriple=amdgcn-amd-amdhsa -O0

define amdgpu_kernel void @loops_5688(i32 %arg0, ptr addrspace(1) noalias %ptr1, ptr addrspace(3) noalias %ptr2, ptr addrspace(1) noalias %ptr3, ptr %ptr4) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds i8, ptr addrspace(1) %ptr3, i64 2048
  %v2 = load <4 x i32>, ptr addrspace(1) %p1, align 4
  %v3 = icmp slt i32 %v0, %arg0
  br label %before
before:
  br i1 %v3, label %round, label %after
round:
  %v4 = phi i32 [ %v0, %before ], [ %next, %latch ]
  %v5 = phi <4 x i32> [ %v2, %before ], [ %total, %latch ]
  %p6 = getelementptr inbounds <4 x i32>, ptr addrspace(1) %ptr1, i32 %v4
  %v7 = load <4 x i32>, ptr addrspace(1) %p6, align 16
  %v8 = extractelement <4 x i32> %v7, i32 0
  %v9 = trunc i32 %v8 to i1
  br i1 %v9, label %after, label %latch
latch:
  %total = add <4 x i32> %v5, %v7
  %p10 = getelementptr <4 x i32>, ptr addrspace(3) %ptr2, i32 %v4
  store <4 x i32> %v7, ptr addrspace(3) %p10, align 16
  %next = add nuw nsw i32 %v4, 2
  %v11 = icmp slt i32 %next, %arg0
  br i1 %v11, label %round, label %after
after:
  %v12 = phi <4 x i32> [ %v2, %before ], [ %total, %latch ], [ %v5, %round ]
  %p13 = getelementptr inbounds i8, ptr %ptr4, i64 3
  store <4 x i32> %v12, ptr %p13, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
