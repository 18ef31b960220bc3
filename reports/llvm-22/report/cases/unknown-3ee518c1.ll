; unknown in LLVM 22.1.8: a loop may run more than 32 times; no fault was found in shorter runs, and those of up to 4 rounds have none; induction stopped here: a loop stores to private memory or loads into LDS
; ldsmith check cases/unknown-3ee518c1.ll --mcpu=gfx1153 --mtriple=amdgcn-amd-amdhsa -O0

@loops_7305.lds0 = internal addrspace(3) global [3 x i8] undef, align 1

define amdgpu_kernel void @loops_7305(ptr addrspace(1) align 4 %ptr0, i32 %arg1, ptr addrspace(4) %ptr2, ptr addrspace(3) %ptr3, i32 %arg4) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %v1 = load i32, ptr addrspace(1) %ptr0, align 4
  %v2 = icmp sle i32 0, %v1
  br label %before
before:
  br i1 %v2, label %round, label %after
round:
  %v3 = phi i32 [ 0, %before ], [ %next, %latch ]
  %v4 = phi i8 [ 1, %before ], [ %total, %latch ]
  %v5 = add nsw i32 %v3, 3
  %p6 = getelementptr i8, ptr addrspace(4) %ptr2, i32 %v5
  %v7 = load i8, ptr addrspace(4) %p6, align 1
  br label %latch
latch:
  %total = sub i8 %v4, %v7
  %v8 = add nsw i32 %v3, 3
  %p9 = getelementptr inbounds i8, ptr addrspace(3) %ptr3, i32 %v8
  store i8 %total, ptr addrspace(3) %p9, align 1
  %next = add nsw i32 %v3, %arg1
  %v10 = icmp sle i32 %next, %v1
  br i1 %v10, label %round, label %after
after:
  %v11 = phi i8 [ 1, %before ], [ %total, %latch ]
  %v12 = xor i32 %arg4, %v0
  %v13 = add i32 %v12, 1024
  %p14 = getelementptr [1 x i8], ptr addrspace(3) @loops_7305.lds0, i32 %v13
  store i8 %v11, ptr addrspace(3) %p14, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
