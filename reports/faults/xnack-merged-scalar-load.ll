; Two scalar loads are merged into a misaligned one that overwrites its own address, which an XNACK replay needs.
; ldsmith check reports/faults/xnack-merged-scalar-load.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/219886
; id: hazard-2b63ef69
; impact: high

define amdgpu_kernel void @loops_12990(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) noalias %ptr2, ptr addrspace(1) align 4 %ptr3, ptr addrspace(1) %ptr4, i1 %arg1) {
before:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = or i32 %v0, 2
  %p2 = getelementptr [4 x i8], ptr addrspace(1) %ptr3, i32 %v1
  %v3 = load i32, ptr addrspace(1) %p2, align 4
  br i1 %arg1, label %round, label %after
round:
  %v5 = phi i32 [ %v0, %before ]
  %v7 = shl nsw i32 %v5, 1
  %p8 = getelementptr inbounds i32, ptr addrspace(1) %ptr1, i32 %v7
  %v9 = load i32, ptr addrspace(1) %p8, align 4
  %v10 = shl nsw i32 %v5, 1
  %p11 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v10
  store i32 %v9, ptr addrspace(1) %p11, align 4
  br label %after
after:
  %v13 = phi i32 [ %v3, %before ], [ %v9, %round ]
  %v14 = sub i32 0, %v0
  %p15 = getelementptr [4 x i8], ptr addrspace(1) %ptr4, i32 %v14
  store i32 %v13, ptr addrspace(1) %p15, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
