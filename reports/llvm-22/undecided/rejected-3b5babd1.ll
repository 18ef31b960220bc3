; rejected in LLVM 22.1.8: no registers from class available to allocate
; ldsmith check reports/llvm-22/undecided/rejected-3b5babd1.ll --mcpu=gfx90a --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @spills_8890(i32 %arg0, ptr addrspace(4) %ptr1, ptr addrspace(1) %ptr2) "amdgpu-num-sgpr"="24" {
  %v0 = and i32 %arg0, 15
  %v1 = zext i32 %v0 to i64
  %p2 = getelementptr [16 x i8], ptr addrspace(4) %ptr1, i64 %v1
  %v3 = load <4 x i32>, ptr addrspace(4) %p2, align 16
  %p4 = getelementptr i8, ptr addrspace(4) %p2, i64 16
  %v5 = load <4 x i32>, ptr addrspace(4) %p4, align 16
  %p6 = getelementptr i8, ptr addrspace(4) %p2, i64 32
  %v7 = load <4 x i32>, ptr addrspace(4) %p6, align 16
  %p8 = getelementptr i8, ptr addrspace(4) %p2, i64 48
  %v9 = load <4 x i32>, ptr addrspace(4) %p8, align 16
  %p10 = getelementptr i8, ptr addrspace(4) %p2, i64 64
  %v11 = load <4 x i32>, ptr addrspace(4) %p10, align 16
  %p12 = getelementptr i8, ptr addrspace(4) %p2, i64 80
  %v13 = load <4 x i32>, ptr addrspace(4) %p12, align 16
  %p14 = getelementptr i8, ptr addrspace(4) %p2, i64 96
  %v15 = load <4 x i32>, ptr addrspace(4) %p14, align 16
  %p16 = getelementptr i8, ptr addrspace(4) %p2, i64 112
  %v17 = load <4 x i32>, ptr addrspace(4) %p16, align 16
  call void @llvm.amdgcn.sched.barrier(i32 0)
  store <4 x i32> %v11, ptr addrspace(1) %ptr2, align 1
  %p18 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 16
  store <4 x i32> %v17, ptr addrspace(1) %p18, align 1
  %p19 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 32
  store <4 x i32> %v13, ptr addrspace(1) %p19, align 1
  %p20 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 48
  store <4 x i32> %v5, ptr addrspace(1) %p20, align 1
  %p21 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 64
  store <4 x i32> %v15, ptr addrspace(1) %p21, align 1
  %p22 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 80
  store <4 x i32> %v9, ptr addrspace(1) %p22, align 1
  %p23 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 96
  store <4 x i32> %v3, ptr addrspace(1) %p23, align 1
  %p24 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 112
  store <4 x i32> %v7, ptr addrspace(1) %p24, align 1
  ret void
}

declare void @llvm.amdgcn.sched.barrier(i32)
