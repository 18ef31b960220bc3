; rejected in LLVM 22.1.8: ran out of registers during register allocation in function 'spills_19550'
; ldsmith check cases/rejected-55569c13.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --opt

define amdgpu_kernel void @spills_19550(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) "amdgpu-num-vgpr"="12" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = zext i32 %v0 to i64
  %p2 = getelementptr [8 x i8], ptr addrspace(1) %ptr0, i64 %v1
  %v3 = load <2 x i32>, ptr addrspace(1) %p2, align 1
  %p4 = getelementptr i8, ptr addrspace(1) %p2, i64 8
  %v5 = load volatile <2 x i32>, ptr addrspace(1) %p4, align 1
  %p6 = getelementptr i8, ptr addrspace(1) %p2, i64 16
  %v7 = load <2 x i32>, ptr addrspace(1) %p6, align 1
  %p8 = getelementptr i8, ptr addrspace(1) %p2, i64 24
  %v9 = load <2 x i32>, ptr addrspace(1) %p8, align 1
  %p10 = getelementptr i8, ptr addrspace(1) %p2, i64 32
  %v11 = load <2 x i32>, ptr addrspace(1) %p10, align 1
  %p12 = getelementptr i8, ptr addrspace(1) %p2, i64 40
  %v13 = load <2 x i32>, ptr addrspace(1) %p12, align 1
  %p14 = getelementptr i8, ptr addrspace(1) %p2, i64 48
  %v15 = load <2 x i32>, ptr addrspace(1) %p14, align 1
  %p16 = getelementptr i8, ptr addrspace(1) %p2, i64 56
  %v17 = load <2 x i32>, ptr addrspace(1) %p16, align 1
  call void @llvm.amdgcn.sched.barrier(i32 0)
  store <2 x i32> %v11, ptr addrspace(1) %ptr1, align 8
  %p18 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 8
  store <2 x i32> %v3, ptr addrspace(1) %p18, align 8
  %p19 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 16
  store <2 x i32> %v13, ptr addrspace(1) %p19, align 8
  %p20 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 24
  store <2 x i32> %v17, ptr addrspace(1) %p20, align 8
  %p21 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 32
  store <2 x i32> %v9, ptr addrspace(1) %p21, align 8
  %p22 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 40
  store <2 x i32> %v15, ptr addrspace(1) %p22, align 8
  %p23 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 48
  store <2 x i32> %v5, ptr addrspace(1) %p23, align 8
  %p24 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 56
  store <2 x i32> %v7, ptr addrspace(1) %p24, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.sched.barrier(i32)
