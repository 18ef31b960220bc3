; crash in LLVM 22.1.8: cannot select: %56:vgpr_32(s1) = G_TRUNC %255:vgpr_32(s32)
; ldsmith check reports/llvm-22/findings/crash-105c5d6c.ll --mcpu=gfx1101 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel

define amdgpu_kernel void @i1_394(<7 x i1> %arg1, ptr addrspace(3) %ptr1, ptr addrspace(1) %ptr2) {
  %v3 = load <7 x i1>, ptr addrspace(1) %ptr2, align 1
  %v4 = and <7 x i1> %v3, %arg1
  store <7 x i1> %v4, ptr addrspace(3) %ptr1, align 1
  ret void
}
