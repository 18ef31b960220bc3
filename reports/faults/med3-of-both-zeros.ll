; `minnum(maxnum(x, 0.0), -0.0)` of a vector becomes a median as if the bounds were in order, and gives +0.0.
; ldsmith check reports/faults/med3-of-both-zeros.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-5b296fab
; impact: medium

define amdgpu_kernel void @clamp_4974(ptr addrspace(1) %ptr0, <4 x float> %arg2) {
  %v7 = call <4 x float> @llvm.maxnum.v4f32(<4 x float> %arg2, <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>)
  %v8 = call <4 x float> @llvm.minnum.v4f32(<4 x float> %v7, <4 x float> <float -0.0, float -0.0, float -0.0, float -0.0>)
  store <4 x float> %v8, ptr addrspace(1) %ptr0, align 16
  ret void
}

declare <4 x float> @llvm.maxnum.v4f32(<4 x float>, <4 x float>)
declare <4 x float> @llvm.minnum.v4f32(<4 x float>, <4 x float>)
