; InstCombine moves a constant operand of `fmed3` to the end, which changes the result for a signalling NaN.
; ldsmith check reports/faults/fmed3-operands-swapped.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --opt
; public report: https://github.com/llvm/llvm-project/pull/216970
; id: value-c16bd5c1
; impact: medium

define amdgpu_kernel void @clamp_4983(ptr addrspace(1) %ptr3, float %arg0, float %arg1) {
  %v7 = call float @llvm.amdgcn.fmed3.f32(float 1.0, float %arg0, float %arg1)
  store float %v7, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)
