; crash in LLVM 22.1.8: unable to legalize instruction: G_STORE %19:_(<48 x s1>), %16:_(p1) :: (store (<48 x s1>) into %ir.ptr2.load, align 16, addrspace 1)
; ldsmith check reports/llvm-22/findings/crash-354f895a.ll --mcpu=gfx90c --mtriple=amdgcn-amd-amdhsa -O1 --global-isel

define amdgpu_kernel void @i1_787(ptr addrspace(1) %ptr2, <48 x i1> %arg0) {
  store <48 x i1> %arg0, ptr addrspace(1) %ptr2, align 16
  ret void
}
