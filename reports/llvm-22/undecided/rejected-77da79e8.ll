; rejected in LLVM 22.1.8: ran out of registers during register allocation in function 'spills_8274'
; ldsmith check reports/llvm-22/undecided/rejected-77da79e8.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @spills_8274(i32 %arg0, ptr addrspace(4) noalias %ptr1, ptr addrspace(1) noalias %ptr2) "amdgpu-num-sgpr"="24" {
  %v0 = and i32 %arg0, 255
  %p1 = getelementptr inbounds [16 x i8], ptr addrspace(4) %ptr1, i32 %v0
  %v2 = load <4 x i32>, ptr addrspace(4) %p1, align 16
  %p3 = getelementptr inbounds i8, ptr addrspace(4) %p1, i64 16
  %v4 = load <4 x i32>, ptr addrspace(4) %p3, align 16
  %p5 = getelementptr inbounds i8, ptr addrspace(4) %p1, i64 32
  %v6 = load <4 x i32>, ptr addrspace(4) %p5, align 16
  %p7 = getelementptr inbounds i8, ptr addrspace(4) %p1, i64 48
  %v8 = load <4 x i32>, ptr addrspace(4) %p7, align 16
  %p9 = getelementptr inbounds i8, ptr addrspace(4) %p1, i64 64
  %v10 = load <4 x i32>, ptr addrspace(4) %p9, align 16
  %p11 = getelementptr inbounds i8, ptr addrspace(4) %p1, i64 80
  %v12 = load <4 x i32>, ptr addrspace(4) %p11, align 16
  %p13 = getelementptr inbounds i8, ptr addrspace(4) %p1, i64 96
  %v14 = load <4 x i32>, ptr addrspace(4) %p13, align 16
  %p15 = getelementptr inbounds i8, ptr addrspace(4) %p1, i64 112
  %v16 = load <4 x i32>, ptr addrspace(4) %p15, align 16
  call void @llvm.amdgcn.sched.barrier(i32 0)
  store <4 x i32> %v12, ptr addrspace(1) %ptr2, align 16
  %p17 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 16
  store <4 x i32> %v6, ptr addrspace(1) %p17, align 16
  %p18 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 32
  store <4 x i32> %v16, ptr addrspace(1) %p18, align 16
  %p19 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 48
  store <4 x i32> %v10, ptr addrspace(1) %p19, align 16
  %p20 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 64
  store <4 x i32> %v14, ptr addrspace(1) %p20, align 16
  %p21 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 80
  store <4 x i32> %v4, ptr addrspace(1) %p21, align 16
  %p22 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 96
  store <4 x i32> %v8, ptr addrspace(1) %p22, align 16
  %p23 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 112
  store <4 x i32> %v2, ptr addrspace(1) %p23, align 16
  ret void
}

declare void @llvm.amdgcn.sched.barrier(i32)
