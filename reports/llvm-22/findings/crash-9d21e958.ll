; crash in LLVM 22.1.8: segmentation fault in pass 'AMDGPUPostLegalizerCombiner'
; ldsmith check reports/llvm-22/findings/crash-9d21e958.ll --mcpu=gfx705 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with SelectionDAG

define amdgpu_kernel void @access_2452(ptr addrspace(1) %ptr3, <4 x i8> %arg0) {
  %v11 = zext <4 x i8> %arg0 to <4 x i24>
  store <4 x i24> %v11, ptr addrspace(1) %ptr3, align 1
  ret void
}
