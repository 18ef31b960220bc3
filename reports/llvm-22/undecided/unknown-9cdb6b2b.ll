; unknown in LLVM 22.1.8: the time ran out while executing the machine code; induction stopped here: if a flat access in a loop reaches LDS, v0 may still belong to the instruction on line 2952: lgkmcnt(0) is missing
; ldsmith check reports/llvm-22/undecided/unknown-9cdb6b2b.ll --mcpu=gfx805 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @loops_1905(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, i32 %arg3, ptr addrspace(1) %ptr4) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp sle i32 0, %arg0
  br label %before
before:
  br i1 %v1, label %round, label %after
round:
  %v2 = phi i32 [ 0, %before ], [ %next, %latch ]
  %v3 = phi <2 x i16> [ <i16 16383, i16 16383>, %before ], [ %total, %latch ]
  %v4 = add nsw i32 %v2, 3
  %p5 = getelementptr inbounds <2 x i16>, ptr addrspace(1) %ptr1, i32 %v4
  %v6 = load volatile <2 x i16>, ptr addrspace(1) %p5, align 4
  %v7 = extractelement <2 x i16> %v6, i32 0
  %v8 = trunc i16 %v7 to i1
  br i1 %v8, label %after, label %latch
latch:
  %total = add <2 x i16> %v3, %v6
  %v9 = add nsw i32 %v2, 3
  %p10 = getelementptr inbounds <2 x i16>, ptr addrspace(1) %ptr2, i32 %v9
  store <2 x i16> %v6, ptr addrspace(1) %p10, align 4
  %next = add nsw i32 %v2, 1
  %v11 = icmp sle i32 %next, %arg0
  br i1 %v11, label %round, label %after
after:
  %v12 = phi <2 x i16> [ <i16 16383, i16 16383>, %before ], [ %total, %latch ], [ %v3, %round ]
  %v13 = and i32 %arg3, 63
  %p14 = getelementptr inbounds [4 x i8], ptr addrspace(1) %ptr4, i32 %v13
  %p15 = getelementptr inbounds i8, ptr addrspace(1) %p14, i64 2
  store <2 x i16> %v12, ptr addrspace(1) %p15, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
