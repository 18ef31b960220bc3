; rejected in LLVM 22.1.8: no registers from class available to allocate in function 'spills_17545'
; ldsmith check reports/llvm-22/undecided/rejected-b12666af.ll --mcpu=gfx90a --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @spills_17545(i32 %arg0, ptr addrspace(4) %ptr1, i32 %arg2, ptr addrspace(1) %ptr3) "amdgpu-flat-work-group-size"="1,64" "amdgpu-num-sgpr"="24" {
  %v0 = sext i32 %arg0 to i64
  %p1 = getelementptr [16 x i8], ptr addrspace(4) %ptr1, i64 %v0
  %v2 = and i32 %arg2, 63
  %p3 = getelementptr inbounds [16 x i8], ptr addrspace(1) %ptr3, i32 %v2
  %v4 = load <4 x i32>, ptr addrspace(4) %p1, align 16
  %p5 = getelementptr i8, ptr addrspace(4) %p1, i64 16
  %v6 = load <4 x i32>, ptr addrspace(4) %p5, align 16
  %p7 = getelementptr i8, ptr addrspace(4) %p1, i64 32
  %v8 = load <4 x i32>, ptr addrspace(4) %p7, align 16
  %p9 = getelementptr i8, ptr addrspace(4) %p1, i64 48
  %v10 = load <4 x i32>, ptr addrspace(4) %p9, align 16
  %p11 = getelementptr i8, ptr addrspace(4) %p1, i64 64
  %v12 = load <4 x i32>, ptr addrspace(4) %p11, align 16
  %p13 = getelementptr i8, ptr addrspace(4) %p1, i64 80
  %v14 = load <4 x i32>, ptr addrspace(4) %p13, align 16
  %p15 = getelementptr i8, ptr addrspace(4) %p1, i64 96
  %v16 = load <4 x i32>, ptr addrspace(4) %p15, align 16
  call void @llvm.amdgcn.sched.barrier(i32 0)
  store <4 x i32> %v6, ptr addrspace(1) %p3, align 2
  %p17 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 16
  store <4 x i32> %v8, ptr addrspace(1) %p17, align 2
  %p18 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 32
  store <4 x i32> %v16, ptr addrspace(1) %p18, align 2
  %p19 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 48
  store <4 x i32> %v4, ptr addrspace(1) %p19, align 2
  %p20 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 64
  store <4 x i32> %v14, ptr addrspace(1) %p20, align 2
  %p21 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 80
  store <4 x i32> %v12, ptr addrspace(1) %p21, align 2
  %p22 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 96
  store <4 x i32> %v10, ptr addrspace(1) %p22, align 2
  ret void
}

declare void @llvm.amdgcn.sched.barrier(i32)
