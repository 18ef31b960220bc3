; unknown in LLVM 22.1.8: the answer depends on a 32-bit pointer that wraps between two accesses
; ldsmith check cases/unknown-253ebaa3.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --opt

define amdgpu_kernel void @i1_10116(i32 %arg0, ptr addrspace(6) %ptr1, ptr addrspace(3) %ptr2, ptr addrspace(4) align 1 %ptr3) {
  %p0 = getelementptr [2 x i8], ptr addrspace(6) %ptr1, i32 %arg0
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %p2 = getelementptr inbounds [2 x i8], ptr addrspace(3) %ptr2, i32 %v1
  %v3 = load <8 x i1>, ptr addrspace(6) %p0, align 1
  %p4 = getelementptr i8, ptr addrspace(6) %p0, i32 1
  %v5 = load <8 x i1>, ptr addrspace(6) %p4, align 1
  %v6 = or i32 %v1, 16
  %p7 = getelementptr inbounds [1 x i8], ptr addrspace(4) %ptr3, i32 %v6
  %v8 = load <8 x i1>, ptr addrspace(4) %p7, align 1
  %v9 = and <8 x i1> %v3, %v8
  %p10 = getelementptr inbounds i8, ptr addrspace(3) %p2, i32 1
  store <8 x i1> %v9, ptr addrspace(3) %p10, align 1
  store <8 x i1> %v5, ptr addrspace(3) %p2, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
