; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-5412f1ea.ll --mcpu=gfx909 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; wrong from the pass 'load-store-vectorizer' on
; also fails with -O0, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1201; proved with SelectionDAG

define amdgpu_kernel void @access_14370(ptr addrspace(3) %ptr2, ptr addrspace(3) %ptr3, double %arg0, <4 x i8> %arg1) {
  %v13 = sext <4 x i8> %arg1 to <4 x i40>
  store <4 x i40> %v13, ptr addrspace(3) %ptr3, align 1
  store double %arg0, ptr addrspace(3) %ptr2, align 2
  ret void
}
