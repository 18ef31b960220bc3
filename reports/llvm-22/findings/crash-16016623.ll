; crash in LLVM 22.1.8: cannot select: %77:vgpr_32(s1) = G_TRUNC %218:vgpr_16(s16)
; ldsmith check reports/llvm-22/findings/crash-16016623.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @i1_18087(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr5) {
  %v4 = load <11 x i1>, ptr addrspace(1) %ptr5, align 2
  %v8 = load <11 x i1>, ptr addrspace(1) %ptr3, align 2
  %v9 = and <11 x i1> %v4, %v8
  store <11 x i1> %v9, ptr addrspace(1) %ptr1, align 4
  ret void
}
