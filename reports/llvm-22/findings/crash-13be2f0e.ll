; crash in LLVM 22.1.8: segmentation fault in pass 'Post-RA pseudo instruction expansion pass'
; ldsmith check reports/llvm-22/findings/crash-13be2f0e.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @floats_2565(ptr addrspace(1) %ptr3, <2 x half> %arg0, <2 x i1> %arg1) {
entry:
  %v6 = select <2 x i1> %arg1, <2 x half> <half 0.5, half 0.5>, <2 x half> %arg0
  store <2 x half> %v6, ptr addrspace(1) %ptr3, align 4
  ret void
}
