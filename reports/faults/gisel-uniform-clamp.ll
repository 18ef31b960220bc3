; A `G_AMDGPU_CLAMP` of a uniform value is left in SGPRs and cannot be selected.
; ldsmith check reports/faults/gisel-uniform-clamp.ll --mcpu=gfx1151 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/211456
; id: crash-89ec3a24
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr2, <2 x float> %arg0) "amdgpu-ieee"="false" {
  %v6 = call <2 x float> @llvm.maxnum.v2f32(<2 x float> %arg0, <2 x float> <float 0.0, float 0.0>)
  %v7 = call <2 x float> @llvm.minnum.v2f32(<2 x float> %v6, <2 x float> <float 1.0, float 1.0>)
  store <2 x float> %v7, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>)
declare <2 x float> @llvm.minnum.v2f32(<2 x float>, <2 x float>)
