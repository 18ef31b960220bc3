; rejected in LLVM 22.1.8: ran out of registers during register allocation in function 'spills_6089'
; ldsmith check reports/llvm-22/undecided/rejected-aac4d3fc.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel

define amdgpu_kernel void @spills_6089(ptr addrspace(4) %ptr0, ptr addrspace(1) noalias %ptr1) "amdgpu-flat-work-group-size"="1,256" "amdgpu-num-sgpr"="24" {
  %v0 = load <2 x i32>, ptr addrspace(4) %ptr0, align 8
  %p1 = getelementptr inbounds i8, ptr addrspace(4) %ptr0, i64 8
  %v2 = load <2 x i32>, ptr addrspace(4) %p1, align 8
  %p3 = getelementptr inbounds i8, ptr addrspace(4) %ptr0, i64 16
  %v4 = load <2 x i32>, ptr addrspace(4) %p3, align 8
  %p5 = getelementptr inbounds i8, ptr addrspace(4) %ptr0, i64 24
  %v6 = load <2 x i32>, ptr addrspace(4) %p5, align 8
  %p7 = getelementptr inbounds i8, ptr addrspace(4) %ptr0, i64 32
  %v8 = load <2 x i32>, ptr addrspace(4) %p7, align 8
  %p9 = getelementptr inbounds i8, ptr addrspace(4) %ptr0, i64 40
  %v10 = load <2 x i32>, ptr addrspace(4) %p9, align 8
  %p11 = getelementptr inbounds i8, ptr addrspace(4) %ptr0, i64 48
  %v12 = load <2 x i32>, ptr addrspace(4) %p11, align 8
  %p13 = getelementptr inbounds i8, ptr addrspace(4) %ptr0, i64 56
  %v14 = load <2 x i32>, ptr addrspace(4) %p13, align 8
  %p15 = getelementptr inbounds i8, ptr addrspace(4) %ptr0, i64 64
  %v16 = load <2 x i32>, ptr addrspace(4) %p15, align 8
  %p17 = getelementptr inbounds i8, ptr addrspace(4) %ptr0, i64 72
  %v18 = load <2 x i32>, ptr addrspace(4) %p17, align 8
  %p19 = getelementptr inbounds i8, ptr addrspace(4) %ptr0, i64 80
  %v20 = load <2 x i32>, ptr addrspace(4) %p19, align 8
  %p21 = getelementptr inbounds i8, ptr addrspace(4) %ptr0, i64 88
  %v22 = load <2 x i32>, ptr addrspace(4) %p21, align 8
  %p23 = getelementptr inbounds i8, ptr addrspace(4) %ptr0, i64 96
  %v24 = load <2 x i32>, ptr addrspace(4) %p23, align 8
  call void @llvm.amdgcn.sched.barrier(i32 0)
  store <2 x i32> %v18, ptr addrspace(1) %ptr1, align 8
  %p25 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 8
  store <2 x i32> %v0, ptr addrspace(1) %p25, align 8
  %p26 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 16
  store <2 x i32> %v24, ptr addrspace(1) %p26, align 8
  %p27 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 24
  store <2 x i32> %v2, ptr addrspace(1) %p27, align 8
  %p28 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 32
  store <2 x i32> %v22, ptr addrspace(1) %p28, align 8
  %p29 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 40
  store <2 x i32> %v12, ptr addrspace(1) %p29, align 8
  %p30 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 48
  store <2 x i32> %v6, ptr addrspace(1) %p30, align 8
  %p31 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 56
  store <2 x i32> %v8, ptr addrspace(1) %p31, align 8
  %p32 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 64
  store <2 x i32> %v20, ptr addrspace(1) %p32, align 8
  %p33 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 72
  store <2 x i32> %v10, ptr addrspace(1) %p33, align 8
  %p34 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 80
  store <2 x i32> %v4, ptr addrspace(1) %p34, align 8
  %p35 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 88
  store <2 x i32> %v16, ptr addrspace(1) %p35, align 8
  %p36 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 96
  store <2 x i32> %v14, ptr addrspace(1) %p36, align 8
  ret void
}

declare void @llvm.amdgcn.sched.barrier(i32)
