; `x > 0.0 ? x : 0.0` joins a `maxnum` in a `v_max3_f32` without `x` being quieted, so a signalling NaN drops the 0.0.
; ldsmith check reports/faults/select-to-max3-signalling-nan.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/issues/176624
; id: value-fbac5ddf
; impact: medium

define amdgpu_kernel void @clamp_30488(ptr addrspace(1) %ptr4, float %arg0, float %arg1) {
  %v10 = fcmp ogt float %arg1, 0.0
  %v11 = select i1 %v10, float %arg1, float 0.0
  %v16 = call float @llvm.maxnum.f32(float %v11, float %arg0)
  store float %v16, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare float @llvm.maxnum.f32(float, float)
