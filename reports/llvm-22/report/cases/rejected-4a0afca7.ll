; rejected in LLVM 22.1.8: ran out of registers during register allocation in function 'spills_15790'
; ldsmith check cases/rejected-4a0afca7.ll --mcpu=gfx1033 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel

define amdgpu_kernel void @spills_15790(ptr addrspace(1) align 1 %ptr0, ptr addrspace(1) noalias %ptr1) "amdgpu-num-vgpr"="16" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds [8 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v2 = sext i32 %v0 to i64
  %p3 = getelementptr inbounds [8 x i8], ptr addrspace(1) %ptr1, i64 %v2
  %v4 = load <2 x i32>, ptr addrspace(1) %p1, align 1
  %p5 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 8
  %v6 = load volatile <2 x i32>, ptr addrspace(1) %p5, align 1
  %p7 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 16
  %v8 = load <2 x i32>, ptr addrspace(1) %p7, align 1
  %p9 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 24
  %v10 = load <2 x i32>, ptr addrspace(1) %p9, align 1
  %p11 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 32
  %v12 = load <2 x i32>, ptr addrspace(1) %p11, align 1
  %p13 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 40
  %v14 = load <2 x i32>, ptr addrspace(1) %p13, align 1
  %p15 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 48
  %v16 = load <2 x i32>, ptr addrspace(1) %p15, align 1
  %p17 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 56
  %v18 = load <2 x i32>, ptr addrspace(1) %p17, align 1
  %p19 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 64
  %v20 = load <2 x i32>, ptr addrspace(1) %p19, align 1
  %p21 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 72
  %v22 = load <2 x i32>, ptr addrspace(1) %p21, align 1
  call void @llvm.amdgcn.sched.barrier(i32 0)
  store <2 x i32> %v4, ptr addrspace(1) %p3, align 2
  %p23 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 8
  store <2 x i32> %v18, ptr addrspace(1) %p23, align 2
  %p24 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 16
  store <2 x i32> %v14, ptr addrspace(1) %p24, align 2
  %p25 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 24
  store <2 x i32> %v20, ptr addrspace(1) %p25, align 2
  %p26 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 32
  store <2 x i32> %v10, ptr addrspace(1) %p26, align 2
  %p27 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 40
  store <2 x i32> %v12, ptr addrspace(1) %p27, align 2
  %p28 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 48
  store <2 x i32> %v6, ptr addrspace(1) %p28, align 2
  %p29 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 56
  store <2 x i32> %v8, ptr addrspace(1) %p29, align 2
  %p30 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 64
  store <2 x i32> %v22, ptr addrspace(1) %p30, align 2
  %p31 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 72
  store <2 x i32> %v16, ptr addrspace(1) %p31, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.sched.barrier(i32)
