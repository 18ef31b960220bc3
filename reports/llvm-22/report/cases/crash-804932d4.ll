; crash in LLVM 22.1.8: segmentation fault in pass 'AMDGPUPostLegalizerCombiner'
; ldsmith check cases/crash-804932d4.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with SelectionDAG

define amdgpu_kernel void @access_12595(ptr addrspace(1) %ptr3, <4 x i64> %arg1) {
  %v8 = trunc <4 x i64> %arg1 to <4 x i24>
  store <4 x i24> %v8, ptr addrspace(1) %ptr3, align 2
  ret void
}
