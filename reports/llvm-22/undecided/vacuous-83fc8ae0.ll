; vacuous in LLVM 22.1.8: it accesses memory through an undef or poison pointer
; ldsmith check reports/llvm-22/undecided/vacuous-83fc8ae0.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O3

define amdgpu_kernel void @indices_10482(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, ptr addrspace(3) noalias %ptr2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = or i32 %v0, -4
  %v4 = shl nuw i32 %v3, 1
  %p5 = getelementptr i8, ptr addrspace(3) %ptr2, i32 %v4
  %v6 = load i8, ptr addrspace(1) %p1, align 16
  store i8 %v6, ptr addrspace(3) %p5, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
