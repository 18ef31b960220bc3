; `minnum(maxnum(x, 0.0), 1.0)` of a vector becomes a clamp, which is folded to -0.0 for a constant element -0.0.
; ldsmith check reports/faults/clamp-of-negative-zero.ll --mcpu=gfx908 --mtriple=amdgcn-- -O1
; no public report found
; id: value-82f55161
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr2, <2 x float> %arg0) {
  %v4 = shufflevector <2 x float> %arg0, <2 x float> <float -0.0, float -0.0>, <2 x i32> <i32 2, i32 1>
  %v6 = call <2 x float> @llvm.maxnum.v2f32(<2 x float> %v4, <2 x float> <float 0.0, float 0.0>)
  %v7 = call <2 x float> @llvm.minnum.v2f32(<2 x float> %v6, <2 x float> <float 1.0, float 1.0>)
  store <2 x float> %v7, ptr addrspace(1) %ptr2, align 8
  ret void
}

declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>)
declare <2 x float> @llvm.minnum.v2f32(<2 x float>, <2 x float>)
