; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-5ab06109.ll --mcpu=gfx801 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, SelectionDAG, gfx600, gfx700, gfx803; proved with gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_4160(ptr addrspace(1) %ptr2, float %arg1) "denormal-fp-math"="preserve-sign,preserve-sign" "amdgpu-ieee"="false" {
  %v5 = call float @llvm.maxnum.f32(float %arg1, float 0.0)
  store float %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare float @llvm.maxnum.f32(float, float)
