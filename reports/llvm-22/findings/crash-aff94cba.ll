; crash in LLVM 22.1.8: segmentation fault in pass 'Legalizer'
; ldsmith check reports/llvm-22/findings/crash-aff94cba.ll --mcpu=gfx1151 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; wrong from the pass 'amdgpu-prelegalizer-combiner' on
; also fails with -O0, -O1, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with SelectionDAG

define amdgpu_kernel void @branch_7496(ptr addrspace(1) %ptr4, <8 x i24> %arg0) {
head:
  store <8 x i24> %arg0, ptr addrspace(1) %ptr4, align 4
  ret void
}
