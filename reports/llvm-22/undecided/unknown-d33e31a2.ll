; unknown in LLVM 22.1.8: a loop may run more than 32 times; no fault was found in shorter runs, and those of up to 4 rounds have none; induction stopped here: the loop on line 564 may carry another value round than the IR's
; ldsmith check reports/llvm-22/undecided/unknown-d33e31a2.ll --mcpu=gfx1103 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @loops_16221(i32 %arg0, ptr addrspace(3) %ptr1, ptr addrspace(1) noalias %ptr2, ptr addrspace(3) noalias %ptr3, ptr addrspace(3) %ptr4) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = load i16, ptr addrspace(3) %ptr3, align 2
  %v2 = icmp slt i32 0, %arg0
  br label %before
before:
  br i1 %v2, label %round, label %after
round:
  %v3 = phi i32 [ 0, %before ], [ %next, %latch ]
  %v4 = phi i16 [ %v1, %before ], [ %total, %latch ]
  %p5 = getelementptr inbounds i16, ptr addrspace(3) %ptr1, i32 %v3
  %v6 = load i16, ptr addrspace(3) %p5, align 2
  br label %latch
latch:
  %total = add i16 %v4, %v6
  %v7 = shl nsw i32 %v3, 1
  %p8 = getelementptr inbounds i16, ptr addrspace(1) %ptr2, i32 %v7
  store i16 %v6, ptr addrspace(1) %p8, align 2
  %next = add nsw i32 %v3, 64
  %v9 = icmp slt i32 %next, %arg0
  br i1 %v9, label %round, label %after
after:
  %v10 = phi i16 [ %v1, %before ], [ %total, %latch ]
  %p11 = getelementptr inbounds [2 x i8], ptr addrspace(3) %ptr4, i32 %v0
  store i16 %v10, ptr addrspace(3) %p11, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
