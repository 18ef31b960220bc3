; RUN: llc -mcpu=gfx1152 -mtriple=amdgcn-- -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @clamp_1563(ptr addrspace(1) %ptr2, <4 x float> %arg0) "amdgpu-ieee"="false" {
  %v9 = call <4 x float> @llvm.maxnum.v4f32(<4 x float> %arg0, <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>)
  %v10 = call <4 x float> @llvm.minnum.v4f32(<4 x float> %v9, <4 x float> <float 1.0, float 1.0, float 1.0, float 1.0>)
  store <4 x float> %v10, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare <4 x float> @llvm.maxnum.v4f32(<4 x float>, <4 x float>)
declare <4 x float> @llvm.minnum.v4f32(<4 x float>, <4 x float>)
