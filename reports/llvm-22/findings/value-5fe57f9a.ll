; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-5fe57f9a.ll --mcpu=gfx702 --mtriple=amdgcn-amd-amdhsa -O0 --global-isel
; also fails with -O1, -O2, -O3, gfx600, gfx700; proved with SelectionDAG, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_23(ptr addrspace(1) %ptr1, float %arg0) {
  %v7 = fcmp ogt float %arg0, 0.0
  %v8 = select i1 %v7, float %arg0, float 0.0
  store float %v8, ptr addrspace(1) %ptr1, align 4
  ret void
}
