; unknown in LLVM 22.1.8: the solver ran out of time; induction stopped here: it writes bytes that the IR does not write
; ldsmith check reports/llvm-22/undecided/unknown-65bf4d79.ll --mcpu=gfx90a --mtriple=amdgcn-amd-amdhsa -O0

@loops_5211.lds0 = internal addrspace(3) global [1029 x i8] undef, align 4

define amdgpu_kernel void @loops_5211(ptr addrspace(1) %ptr0, i32 %arg1, ptr addrspace(3) noalias %ptr2, ptr addrspace(1) %ptr3, i32 %arg4) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = sub i32 0, %v0
  %p2 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i32 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 -16777220
  %v4 = load i32, ptr addrspace(1) %p3, align 2
  %v5 = icmp sle i32 %v0, %v4
  br label %before
before:
  br i1 %v5, label %round, label %after
round:
  %v6 = phi i32 [ %v0, %before ], [ %next, %latch ]
  %v7 = phi i32 [ %v4, %before ], [ %total, %latch ]
  %p8 = getelementptr inbounds i32, ptr addrspace(3) %ptr2, i32 %v6
  %v9 = load i32, ptr addrspace(3) %p8, align 4
  br label %latch
latch:
  %total = add i32 %v7, %v9
  %v10 = add nsw i32 %v6, 3
  %p11 = getelementptr inbounds i32, ptr addrspace(1) %ptr3, i32 %v10
  store i32 %total, ptr addrspace(1) %p11, align 4
  %next = add nsw i32 %v6, %arg1
  %v12 = icmp sle i32 %next, %v4
  br i1 %v12, label %round, label %after
after:
  %v13 = phi i32 [ %v4, %before ], [ %total, %latch ]
  %v14 = and i32 %arg4, 255
  %p15 = getelementptr inbounds [4 x i8], ptr addrspace(3) @loops_5211.lds0, i32 %v14
  %p16 = getelementptr inbounds i8, ptr addrspace(3) %p15, i32 5
  store i32 %v13, ptr addrspace(3) %p16, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
