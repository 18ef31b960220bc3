; miscompile (addressing) in LLVM 22.1.8: the address is not a multiple of 4
; ldsmith check cases/addressing-6dc98977.ll --mcpu=gfx942 --mtriple=amdgcn-- -O2
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with GlobalISel

define amdgpu_kernel void @spills_9479(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v12 = load volatile <3 x i32>, ptr addrspace(1) %ptr4, align 1
  store <3 x i32> %v12, ptr addrspace(1) %ptr3, align 16
  ret void
}
