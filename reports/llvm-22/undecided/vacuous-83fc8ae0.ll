; vacuous in LLVM 22.1.8: it accesses memory through an undef or poison pointer
; ldsmith check reports/llvm-22/undecided/vacuous-83fc8ae0.ll --mcpu=gfx90a --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @indices_6930(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, ptr addrspace(4) noalias %ptr2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = sub i32 -4, %v0
  %v4 = add nsw i32 %v3, %v0
  %p5 = getelementptr inbounds i64, ptr addrspace(4) %ptr2, i32 %v4
  %v6 = load i64, ptr addrspace(4) %p5, align 8
  store i64 %v6, ptr addrspace(1) %p2, align 16
  %v7 = sub i32 1023, %v4
  %p8 = getelementptr inbounds i64, ptr addrspace(4) %ptr2, i32 %v7
  %v9 = load i64, ptr addrspace(4) %p8, align 8
  %p10 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 16
  store i64 %v9, ptr addrspace(1) %p10, align 16
  %v11 = add nuw nsw i32 %v4, -1
  %p12 = getelementptr i64, ptr addrspace(4) %ptr2, i32 %v11
  %v13 = load i64, ptr addrspace(4) %p12, align 8
  %p14 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 32
  store i64 %v13, ptr addrspace(1) %p14, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
