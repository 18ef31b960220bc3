; `maxnum` without IEEE mode, a `v_max3` or a clamp returns a denormal input that the function's mode treats as zero.
; ldsmith check reports/faults/maxnum-keeps-denormal.ll --mcpu=gfx801 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-806b92f6
; impact: low

define amdgpu_kernel void @clamp_3741(ptr addrspace(1) %ptr0, float %arg1) "denormal-fp-math-f32"="preserve-sign,preserve-sign" "amdgpu-ieee"="false" {
  %v4 = call float @llvm.maxnum.f32(float %arg1, float 0.0)
  store float %v4, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare float @llvm.maxnum.f32(float, float)
