; vacuous in LLVM 22.1.8: its assumptions contradict each other
; ldsmith check cases/vacuous-149c67dc.ll --mcpu=gfx1151 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @indices_8358(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, ptr addrspace(3) noalias %ptr2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = trunc i32 %v0 to i16
  %v4 = and i16 %v3, -1
  %p5 = getelementptr i32, ptr addrspace(3) %ptr2, i16 %v4
  %v6 = load i32, ptr addrspace(3) %p5, align 4
  store i32 %v6, ptr addrspace(1) %p2, align 16
  %v7 = xor i16 %v4, 1
  %p8 = getelementptr inbounds i32, ptr addrspace(3) %ptr2, i16 %v7
  %v9 = load i32, ptr addrspace(3) %p8, align 4
  %p10 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 16
  store i32 %v9, ptr addrspace(1) %p10, align 16
  %v11 = or i16 %v4, -1
  %v12 = zext i16 %v11 to i32
  %p13 = getelementptr inbounds i32, ptr addrspace(3) %ptr2, i32 %v12
  %v14 = load i32, ptr addrspace(3) %p13, align 4
  %p15 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 32
  store i32 %v14, ptr addrspace(1) %p15, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
