; crash in LLVM 22.1.8: segmentation fault in pass 'Post-RA pseudo instruction expansion pass'
; ldsmith check reports/llvm-22/findings/crash-13be2f0e.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @buffer_9381(<2 x i16> %arg1, ptr addrspace(1) %ptr0) {
  %v4 = zext <2 x i16> %arg1 to <2 x i32>
  store <2 x i32> %v4, ptr addrspace(1) %ptr0, align 1
  ret void
}
