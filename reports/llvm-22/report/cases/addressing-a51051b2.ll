; miscompile (addressing) in LLVM 22.1.8: the address is not a multiple of 2
; ldsmith check cases/addressing-a51051b2.ll --mcpu=gfx942 --mtriple=amdgcn-- -O2
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803; proved with GlobalISel, gfx700, gfx600

define amdgpu_kernel void @i1_1621(ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6) {
  %v2 = load <6 x i8>, ptr addrspace(1) %ptr6, align 1
  store <6 x i8> %v2, ptr addrspace(1) %ptr5, align 4
  ret void
}
