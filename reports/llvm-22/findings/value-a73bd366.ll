; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-a73bd366.ll --mcpu=gfx701 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx600, gfx700, gfx803; proved with -O0, GlobalISel, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_5034(ptr addrspace(1) %ptr3, float %arg0, float %arg1) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v7 = call float @llvm.maxnum.f32(float %arg1, float -0.5)
  %v11 = call float @llvm.maxnum.f32(float %v7, float %arg0)
  store float %v11, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare float @llvm.maxnum.f32(float, float)
