; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-a6d396aa.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2
; also fails with -O0, -O1, -O3, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with GlobalISel

define amdgpu_kernel void @clamp_2952(ptr addrspace(1) %ptr4, double %arg0) {
  %v5 = fcmp ogt double %arg0, -0.0
  %v6 = select i1 %v5, double %arg0, double -0.0
  store double %v6, ptr addrspace(1) %ptr4, align 4
  ret void
}
