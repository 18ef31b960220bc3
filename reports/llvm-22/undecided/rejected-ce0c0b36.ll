; rejected in LLVM 22.1.8: no registers from class available to allocate in function 'spills_2673'
; ldsmith check reports/llvm-22/undecided/rejected-ce0c0b36.ll --mcpu=gfx90a --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @spills_2673(i32 %arg0, ptr addrspace(4) %ptr1, ptr addrspace(1) noalias %ptr2) "amdgpu-num-sgpr"="24" {
  %v0 = and i32 %arg0, 1
  %v1 = sext i32 %v0 to i64
  %p2 = getelementptr inbounds [8 x i8], ptr addrspace(4) %ptr1, i64 %v1
  %v3 = load <2 x i32>, ptr addrspace(4) %p2, align 8
  %p4 = getelementptr inbounds i8, ptr addrspace(4) %p2, i64 8
  %v5 = load <2 x i32>, ptr addrspace(4) %p4, align 8
  %p6 = getelementptr inbounds i8, ptr addrspace(4) %p2, i64 16
  %v7 = load <2 x i32>, ptr addrspace(4) %p6, align 8
  %p8 = getelementptr inbounds i8, ptr addrspace(4) %p2, i64 24
  %v9 = load <2 x i32>, ptr addrspace(4) %p8, align 8
  %p10 = getelementptr inbounds i8, ptr addrspace(4) %p2, i64 32
  %v11 = load <2 x i32>, ptr addrspace(4) %p10, align 8
  %p12 = getelementptr inbounds i8, ptr addrspace(4) %p2, i64 40
  %v13 = load <2 x i32>, ptr addrspace(4) %p12, align 8
  %p14 = getelementptr inbounds i8, ptr addrspace(4) %p2, i64 48
  %v15 = load <2 x i32>, ptr addrspace(4) %p14, align 8
  %p16 = getelementptr inbounds i8, ptr addrspace(4) %p2, i64 56
  %v17 = load <2 x i32>, ptr addrspace(4) %p16, align 8
  %p18 = getelementptr inbounds i8, ptr addrspace(4) %p2, i64 64
  %v19 = load <2 x i32>, ptr addrspace(4) %p18, align 8
  %p20 = getelementptr inbounds i8, ptr addrspace(4) %p2, i64 72
  %v21 = load <2 x i32>, ptr addrspace(4) %p20, align 8
  %p22 = getelementptr inbounds i8, ptr addrspace(4) %p2, i64 80
  %v23 = load <2 x i32>, ptr addrspace(4) %p22, align 8
  %p24 = getelementptr inbounds i8, ptr addrspace(4) %p2, i64 88
  %v25 = load <2 x i32>, ptr addrspace(4) %p24, align 8
  %p26 = getelementptr inbounds i8, ptr addrspace(4) %p2, i64 96
  %v27 = load <2 x i32>, ptr addrspace(4) %p26, align 8
  call void @llvm.amdgcn.sched.barrier(i32 0)
  store <2 x i32> %v21, ptr addrspace(1) %ptr2, align 8
  %p28 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 8
  store <2 x i32> %v7, ptr addrspace(1) %p28, align 8
  %p29 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 16
  store <2 x i32> %v11, ptr addrspace(1) %p29, align 8
  %p30 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 24
  store <2 x i32> %v27, ptr addrspace(1) %p30, align 8
  %p31 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 32
  store <2 x i32> %v15, ptr addrspace(1) %p31, align 8
  %p32 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 40
  store <2 x i32> %v5, ptr addrspace(1) %p32, align 8
  %p33 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 48
  store <2 x i32> %v17, ptr addrspace(1) %p33, align 8
  %p34 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 56
  store <2 x i32> %v3, ptr addrspace(1) %p34, align 8
  %p35 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 64
  store <2 x i32> %v23, ptr addrspace(1) %p35, align 8
  %p36 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 72
  store <2 x i32> %v9, ptr addrspace(1) %p36, align 8
  %p37 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 80
  store <2 x i32> %v25, ptr addrspace(1) %p37, align 8
  %p38 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 88
  store <2 x i32> %v19, ptr addrspace(1) %p38, align 8
  %p39 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 96
  store <2 x i32> %v13, ptr addrspace(1) %p39, align 8
  ret void
}

declare void @llvm.amdgcn.sched.barrier(i32)
