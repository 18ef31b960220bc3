; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-3f880683.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2 --global-isel

define amdgpu_kernel void @clamp_2530(ptr addrspace(1) %ptr2, <2 x float> %arg0) "denormal-fp-math-f32"="preserve-sign,preserve-sign" "amdgpu-ieee"="false" {
  %v5 = call <2 x float> @llvm.maxnum.v2f32(<2 x float> %arg0, <2 x float> <float 2.0, float 0.0>)
  store <2 x float> %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>)
