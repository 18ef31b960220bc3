; unknown in LLVM 22.1.8: the time ran out while comparing memory
; ldsmith check reports/llvm-22/undecided/unknown-13834993.ll --mcpu=gfx703 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @branch_6472(i32 %arg0, ptr addrspace(4) noalias %ptr1, ptr addrspace(4) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) align 4 %ptr4, i32 %arg5, ptr addrspace(1) %ptr6) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = add i32 %v0, %arg0
  %p2 = getelementptr [4 x i8], ptr addrspace(4) %ptr1, i32 %v1
  %p3 = getelementptr i8, ptr addrspace(4) %p2, i64 4
  %v4 = load float, ptr addrspace(4) %p3, align 4
  %p5 = getelementptr inbounds [4 x i8], ptr addrspace(4) %ptr2, i32 %v0
  %p6 = getelementptr inbounds i8, ptr addrspace(4) %p5, i64 4
  %v7 = load i32, ptr addrspace(4) %p6, align 4
  %v8 = trunc i32 %v7 to i1
  br label %head
head:
  br i1 %v8, label %then, label %join
then:
  %v9 = or i32 %v0, 64
  %p10 = load ptr, ptr addrspace(1) %ptr3, align 8
  %p11 = getelementptr inbounds [4 x i8], ptr %p10, i32 %v9
  %p12 = getelementptr inbounds i8, ptr %p11, i64 16777212
  store float %v4, ptr %p12, align 4
  %p13 = getelementptr inbounds [4 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %v14 = load float, ptr addrspace(1) %p13, align 4
  br label %join
join:
  %v15 = phi float [ %v4, %head ], [ %v14, %then ]
  %v16 = add i32 %v0, %arg5
  %p17 = load ptr, ptr addrspace(1) %ptr6, align 8
  %p18 = getelementptr [4 x i8], ptr %p17, i32 %v16
  %p19 = getelementptr i8, ptr %p18, i64 1
  store float %v15, ptr %p19, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
