; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-b535c94b.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with GlobalISel

define amdgpu_kernel void @clamp_9066(ptr addrspace(1) %ptr3, <1 x float> %arg1) {
  %v12 = fcmp ogt <1 x float> %arg1, <float -0.0>
  %v13 = select <1 x i1> %v12, <1 x float> %arg1, <1 x float> <float -0.0>
  store <1 x float> %v13, ptr addrspace(1) %ptr3, align 4
  ret void
}
