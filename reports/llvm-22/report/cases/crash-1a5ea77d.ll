; crash in LLVM 22.1.8: cannot select: %23:vreg_64(<2 x s32>) = G_LOAD %25:vgpr(p3) :: (load (<2 x s32>) from %ir.ptr4 + 8, align 4, addrspace 3)
; ldsmith check cases/crash-1a5ea77d.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700

define amdgpu_kernel void @i1_219(ptr addrspace(1) %ptr3, ptr addrspace(3) %ptr4) {
  %v6 = load <4 x i32>, ptr addrspace(3) %ptr4, align 4
  store <4 x i32> %v6, ptr addrspace(1) %ptr3, align 4
  ret void
}
