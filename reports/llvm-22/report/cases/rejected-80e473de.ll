; rejected in LLVM 22.1.8: ran out of registers during register allocation
; ldsmith check cases/rejected-80e473de.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel

define amdgpu_kernel void @spills_15680(ptr addrspace(4) noalias %ptr0, ptr addrspace(1) %ptr1) "amdgpu-num-sgpr"="24" {
  %v0 = load <4 x i32>, ptr addrspace(4) %ptr0, align 16
  %p1 = getelementptr i8, ptr addrspace(4) %ptr0, i64 16
  %v2 = load <4 x i32>, ptr addrspace(4) %p1, align 16
  %p3 = getelementptr i8, ptr addrspace(4) %ptr0, i64 32
  %v4 = load <4 x i32>, ptr addrspace(4) %p3, align 16
  %p5 = getelementptr i8, ptr addrspace(4) %ptr0, i64 48
  %v6 = load <4 x i32>, ptr addrspace(4) %p5, align 16
  %p7 = getelementptr i8, ptr addrspace(4) %ptr0, i64 64
  %v8 = load <4 x i32>, ptr addrspace(4) %p7, align 16
  %p9 = getelementptr i8, ptr addrspace(4) %ptr0, i64 80
  %v10 = load <4 x i32>, ptr addrspace(4) %p9, align 16
  %p11 = getelementptr i8, ptr addrspace(4) %ptr0, i64 96
  %v12 = load <4 x i32>, ptr addrspace(4) %p11, align 16
  %p13 = getelementptr i8, ptr addrspace(4) %ptr0, i64 112
  %v14 = load <4 x i32>, ptr addrspace(4) %p13, align 16
  call void @llvm.amdgcn.sched.barrier(i32 0)
  store <4 x i32> %v8, ptr addrspace(1) %ptr1, align 4
  %p15 = getelementptr i8, ptr addrspace(1) %ptr1, i64 16
  store <4 x i32> %v4, ptr addrspace(1) %p15, align 4
  %p16 = getelementptr i8, ptr addrspace(1) %ptr1, i64 32
  store <4 x i32> %v14, ptr addrspace(1) %p16, align 4
  %p17 = getelementptr i8, ptr addrspace(1) %ptr1, i64 48
  store <4 x i32> %v10, ptr addrspace(1) %p17, align 4
  %p18 = getelementptr i8, ptr addrspace(1) %ptr1, i64 64
  store <4 x i32> %v6, ptr addrspace(1) %p18, align 4
  %p19 = getelementptr i8, ptr addrspace(1) %ptr1, i64 80
  store volatile <4 x i32> %v0, ptr addrspace(1) %p19, align 4
  %p20 = getelementptr i8, ptr addrspace(1) %ptr1, i64 96
  store <4 x i32> %v12, ptr addrspace(1) %p20, align 4
  %p21 = getelementptr i8, ptr addrspace(1) %ptr1, i64 112
  store <4 x i32> %v2, ptr addrspace(1) %p21, align 4
  ret void
}

declare void @llvm.amdgcn.sched.barrier(i32)
