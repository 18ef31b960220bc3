; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-e5a72c23.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, GlobalISel, gfx600; proved with -O0, gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803

define amdgpu_kernel void @clamp_683(ptr addrspace(1) %ptr1, float %arg0, float %arg2) {
  %v13 = fcmp ogt float %arg0, %arg2
  %v14 = select i1 %v13, float %arg0, float %arg2
  store float %v14, ptr addrspace(1) %ptr1, align 4
  ret void
}
