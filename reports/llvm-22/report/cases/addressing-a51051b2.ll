; miscompile (addressing) in LLVM 22.1.8: the address is not a multiple of 4
; ldsmith check cases/addressing-a51051b2.ll --mcpu=gfx942 --mtriple=amdgcn-- -O2
; also fails with -O0, -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @aggregates_14643(ptr addrspace(7) %ptr2, [3 x i16] %arg0) {
  store [3 x i16] %arg0, ptr addrspace(7) %ptr2, align 1
  ret void
}
