; A compare and `select` becomes `s_maximum_f32`, which quiets the signalling NaN that the `select` returns unchanged.
; ldsmith check reports/faults/gisel-select-to-maximum-quiets-nan.ll --mcpu=gfx1200 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: value-00885135
; impact: low

define amdgpu_kernel void @clamp_8763(ptr addrspace(1) %ptr5, <2 x float> %arg0) {
  %v2 = fneg <2 x float> %arg0
  %v6 = fcmp ugt <2 x float> %v2, <float 0.0, float 0.0>
  %v7 = select <2 x i1> %v6, <2 x float> %v2, <2 x float> <float 0.0, float 0.0>
  store <2 x float> %v7, ptr addrspace(1) %ptr5, align 4
  ret void
}
