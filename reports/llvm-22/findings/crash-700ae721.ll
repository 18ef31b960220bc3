; crash in LLVM 22.1.8: segmentation fault in pass 'Legalizer'
; ldsmith check reports/llvm-22/findings/crash-700ae721.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with SelectionDAG

define amdgpu_kernel void @branch_5801(ptr addrspace(1) %ptr2, <4 x i24> %arg3) {
head:
  store <4 x i24> %arg3, ptr addrspace(1) %ptr2, align 16
  ret void
}
