; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-d2566616.ll --mcpu=gfx701 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, SelectionDAG, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_4797(float %arg0, ptr addrspace(1) %ptr0) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v5 = fadd float %arg0, -0.0
  store float %v5, ptr addrspace(1) %ptr0, align 4
  ret void
}
