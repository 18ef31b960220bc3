; rejected in LLVM 22.1.8: ran out of registers during register allocation in function 'spills_18138'
; ldsmith check cases/rejected-3c434b20.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O3 --global-isel

define amdgpu_kernel void @spills_18138(ptr addrspace(1) align 16 %ptr0, i32 %arg1, ptr addrspace(1) %ptr2) "amdgpu-num-vgpr"="12" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [8 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v2 = xor i32 %arg1, %v0
  %v3 = add i32 %v2, 1
  %v4 = sext i32 %v3 to i64
  %p5 = getelementptr [8 x i8], ptr addrspace(1) %ptr2, i64 %v4
  %v6 = load volatile <2 x i32>, ptr addrspace(1) %p1, align 8
  %p7 = getelementptr i8, ptr addrspace(1) %p1, i64 8
  %v8 = load <2 x i32>, ptr addrspace(1) %p7, align 8
  %p9 = getelementptr i8, ptr addrspace(1) %p1, i64 16
  %v10 = load <2 x i32>, ptr addrspace(1) %p9, align 8
  %p11 = getelementptr i8, ptr addrspace(1) %p1, i64 24
  %v12 = load <2 x i32>, ptr addrspace(1) %p11, align 8
  %p13 = getelementptr i8, ptr addrspace(1) %p1, i64 32
  %v14 = load <2 x i32>, ptr addrspace(1) %p13, align 8
  %p15 = getelementptr i8, ptr addrspace(1) %p1, i64 40
  %v16 = load <2 x i32>, ptr addrspace(1) %p15, align 8
  %p17 = getelementptr i8, ptr addrspace(1) %p1, i64 48
  %v18 = load <2 x i32>, ptr addrspace(1) %p17, align 8
  call void @llvm.amdgcn.sched.barrier(i32 0)
  store <2 x i32> %v8, ptr addrspace(1) %p5, align 8
  %p19 = getelementptr i8, ptr addrspace(1) %p5, i64 8
  store <2 x i32> %v16, ptr addrspace(1) %p19, align 8
  %p20 = getelementptr i8, ptr addrspace(1) %p5, i64 16
  store <2 x i32> %v18, ptr addrspace(1) %p20, align 8
  %p21 = getelementptr i8, ptr addrspace(1) %p5, i64 24
  store <2 x i32> %v12, ptr addrspace(1) %p21, align 8
  %p22 = getelementptr i8, ptr addrspace(1) %p5, i64 32
  store <2 x i32> %v14, ptr addrspace(1) %p22, align 8
  %p23 = getelementptr i8, ptr addrspace(1) %p5, i64 40
  store <2 x i32> %v10, ptr addrspace(1) %p23, align 8
  %p24 = getelementptr i8, ptr addrspace(1) %p5, i64 48
  store <2 x i32> %v6, ptr addrspace(1) %p24, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.sched.barrier(i32)
