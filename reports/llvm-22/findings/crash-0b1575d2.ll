; crash in LLVM 22.1.8: cannot select: G_STORE %19:vgpr(<2 x s32>), %20:vgpr(p3) :: (store (<2 x s32>) into %ir.ptr3, align 4, addrspace 3)
; ldsmith check reports/llvm-22/findings/crash-0b1575d2.ll --mcpu=gfx600 --mtriple=amdgcn-- -O3 --global-isel

define amdgpu_kernel void @lds_894(ptr addrspace(3) %ptr3, <2 x i32> %arg0) {
  store <2 x i32> %arg0, ptr addrspace(3) %ptr3, align 4
  ret void
}
