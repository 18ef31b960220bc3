; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-eb3325eb.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, GlobalISel, gfx600; proved with -O0, gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803

define amdgpu_kernel void @clamp_587(ptr addrspace(1) %ptr2, float %arg0) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v8 = fcmp ugt float %arg0, 0.0
  %v9 = select i1 %v8, float %arg0, float 0.0
  store float %v9, ptr addrspace(1) %ptr2, align 2
  ret void
}
