; crash in LLVM 22.1.8: cannot select: %56:vgpr_32(s1) = G_TRUNC %256:vgpr_32(s32)
; ldsmith check reports/llvm-22/findings/crash-105c5d6c.ll --mcpu=gfx1103 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel

define amdgpu_kernel void @i1_219(ptr addrspace(3) %ptr0, ptr addrspace(3) %ptr1, <7 x i1> %arg0) {
  %v2 = load <7 x i1>, ptr addrspace(3) %ptr0, align 2
  %v9 = and <7 x i1> %v2, %arg0
  store <7 x i1> %v9, ptr addrspace(3) %ptr1, align 1
  ret void
}
