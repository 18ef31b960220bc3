; crash in LLVM 22.1.8: cannot select: %40:vgpr_32(s1) = G_TRUNC %211:vgpr_32(s32)
; ldsmith check reports/llvm-22/findings/crash-105c5d6c.ll --mcpu=gfx1152 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx1100; proved with SelectionDAG, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1201

define amdgpu_kernel void @i1_1401(ptr addrspace(1) %ptr2, <3 x i1> %arg0, ptr addrspace(1) %ptr4) {
  %v10 = load <3 x i1>, ptr addrspace(1) %ptr4, align 2
  %v21 = xor <3 x i1> %v10, %arg0
  store <3 x i1> %v21, ptr addrspace(1) %ptr2, align 4
  ret void
}
