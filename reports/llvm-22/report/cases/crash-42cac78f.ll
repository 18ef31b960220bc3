; crash in LLVM 22.1.8: unable to legalize instruction: %19:_(<4 x s128>) = G_INSERT_VECTOR_ELT %18:_, %15:_(s128), %20:_(s32)
; ldsmith check cases/crash-42cac78f.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with SelectionDAG

define amdgpu_kernel void @branch_13275(ptr addrspace(1) %ptr5, i128 %arg0, <4 x i128> %arg1) {
head:
  %v11 = insertelement <4 x i128> %arg1, i128 %arg0, i32 3
  store <4 x i128> %v11, ptr addrspace(1) %ptr5, align 16
  ret void
}
