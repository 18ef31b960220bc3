; crash in LLVM 22.1.8: segmentation fault in pass 'Legalizer'
; ldsmith check reports/llvm-22/findings/crash-aff94cba.ll --mcpu=gfx1033 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with SelectionDAG

define amdgpu_kernel void @branch_6752(ptr addrspace(1) %ptr1, <8 x i24> %arg0) {
head:
  store <8 x i24> %arg0, ptr addrspace(1) %ptr1, align 32
  ret void
}
