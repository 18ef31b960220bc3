; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-6b724ca6.ll --mcpu=gfx702 --mtriple=amdgcn-- -O1

define amdgpu_kernel void @clamp_880(ptr addrspace(1) %ptr3, float %arg0) "denormal-fp-math"="preserve-sign,preserve-sign" "amdgpu-ieee"="false" {
  %v6 = call float @llvm.minnum.f32(float %arg0, float %arg0)
  store float %v6, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare float @llvm.minnum.f32(float, float)
