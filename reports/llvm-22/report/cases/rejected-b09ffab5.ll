; rejected in LLVM 22.1.8: no registers from class available to allocate in function 'spills_9003'
; ldsmith check cases/rejected-b09ffab5.ll --mcpu=gfx90a --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @spills_9003(i32 %arg0, ptr addrspace(4) %ptr1, ptr addrspace(1) %ptr2) "amdgpu-flat-work-group-size"="1,256" "amdgpu-num-sgpr"="24" {
  %p0 = getelementptr [16 x i8], ptr addrspace(4) %ptr1, i32 %arg0
  %v1 = load <4 x i32>, ptr addrspace(4) %p0, align 4
  %p2 = getelementptr i8, ptr addrspace(4) %p0, i64 16
  %v3 = load <4 x i32>, ptr addrspace(4) %p2, align 4
  %p4 = getelementptr i8, ptr addrspace(4) %p0, i64 32
  %v5 = load <4 x i32>, ptr addrspace(4) %p4, align 4
  %p6 = getelementptr i8, ptr addrspace(4) %p0, i64 48
  %v7 = load <4 x i32>, ptr addrspace(4) %p6, align 4
  %p8 = getelementptr i8, ptr addrspace(4) %p0, i64 64
  %v9 = load <4 x i32>, ptr addrspace(4) %p8, align 4
  %p10 = getelementptr i8, ptr addrspace(4) %p0, i64 80
  %v11 = load <4 x i32>, ptr addrspace(4) %p10, align 4
  %p12 = getelementptr i8, ptr addrspace(4) %p0, i64 96
  %v13 = load <4 x i32>, ptr addrspace(4) %p12, align 4
  call void @llvm.amdgcn.sched.barrier(i32 0)
  store <4 x i32> %v1, ptr addrspace(1) %ptr2, align 4
  %p14 = getelementptr i8, ptr addrspace(1) %ptr2, i64 16
  store <4 x i32> %v5, ptr addrspace(1) %p14, align 4
  %p15 = getelementptr i8, ptr addrspace(1) %ptr2, i64 32
  store <4 x i32> %v3, ptr addrspace(1) %p15, align 4
  %p16 = getelementptr i8, ptr addrspace(1) %ptr2, i64 48
  store <4 x i32> %v11, ptr addrspace(1) %p16, align 4
  %p17 = getelementptr i8, ptr addrspace(1) %ptr2, i64 64
  store <4 x i32> %v7, ptr addrspace(1) %p17, align 4
  %p18 = getelementptr i8, ptr addrspace(1) %ptr2, i64 80
  store volatile <4 x i32> %v13, ptr addrspace(1) %p18, align 4
  %p19 = getelementptr i8, ptr addrspace(1) %ptr2, i64 96
  store <4 x i32> %v9, ptr addrspace(1) %p19, align 4
  ret void
}

declare void @llvm.amdgcn.sched.barrier(i32)
