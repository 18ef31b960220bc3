; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-96ef7250.ll --mcpu=gfx602 --mtriple=amdgcn-- -O1
; wrong from the pass 'amdgpu-isel' on
; also fails with -O2, -O3, gfx600, gfx700, gfx803; proved with -O0, GlobalISel, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_8563(ptr addrspace(1) %ptr1, float %arg0) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v2 = call float @llvm.maxnum.f32(float %arg0, float 0.0)
  %v3 = call float @llvm.minnum.f32(float %v2, float 1.0)
  store float %v3, ptr addrspace(1) %ptr1, align 4
  ret void
}

declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
