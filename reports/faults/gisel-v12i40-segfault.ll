; The legalizer, or the combiner after it, segfaults on a load and store of <12 x i40>.
; ldsmith check reports/faults/gisel-v12i40-segfault.ll --mcpu=gfx906 --mtriple=amdgcn-- -O2 --global-isel
; no public report found

define amdgpu_kernel void @access_1219(ptr %ptr0, ptr addrspace(3) %ptr1, ptr addrspace(1) %ptr2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr [64 x i8], ptr %ptr0, i32 %v0
  %v2 = load <12 x i40>, ptr %p1, align 64
  store <12 x i40> %v2, ptr addrspace(1) %ptr2, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
