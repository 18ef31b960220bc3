; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-1db518c9.ll --mcpu=gfx602 --mtriple=amdgcn-- -O3
; also fails with -O0, -O1, -O2, GlobalISel, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_8885(ptr addrspace(1) %ptr2, float %arg0) {
  %v4 = fcmp ogt float %arg0, -0.0
  %v5 = select i1 %v4, float %arg0, float -0.0
  store float %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}
