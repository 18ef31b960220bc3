; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-837157b2.ll --mcpu=gfx702 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, GlobalISel, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_12501(ptr addrspace(1) %ptr3, float %arg0) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v4 = fpext float %arg0 to double
  %v5 = fptrunc double %v4 to float
  store float %v5, ptr addrspace(1) %ptr3, align 4
  ret void
}
