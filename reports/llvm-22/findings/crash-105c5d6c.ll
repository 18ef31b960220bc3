; crash in LLVM 22.1.8: cannot select: %61:vgpr_32(s1) = G_TRUNC %257:vgpr_32(s32)
; ldsmith check reports/llvm-22/findings/crash-105c5d6c.ll --mcpu=gfx1100 --mtriple=amdgcn-- -O0 --global-isel
; also fails with -O1, -O2, -O3; proved with SelectionDAG, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1201

define amdgpu_kernel void @i1_1713(ptr addrspace(1) %ptr5, <7 x i1> %arg2, ptr addrspace(1) %ptr1) {
  %v10 = load <7 x i1>, ptr addrspace(1) %ptr5, align 1
  %v11 = xor <7 x i1> %arg2, %v10
  store <7 x i1> %v11, ptr addrspace(1) %ptr1, align 4
  ret void
}
