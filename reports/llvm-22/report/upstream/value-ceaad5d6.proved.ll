; RUN: ldsmith check %s --mcpu=gfx803 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @clamp_4192(ptr addrspace(1) %ptr2, <4 x float> %arg0) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v4 = call <4 x float> @llvm.maxnum.v4f32(<4 x float> %arg0, <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>)
  %v5 = call <4 x float> @llvm.minnum.v4f32(<4 x float> %v4, <4 x float> <float 1.0, float 1.0, float 1.0, float 1.0>)
  store <4 x float> %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare <4 x float> @llvm.maxnum.v4f32(<4 x float>, <4 x float>)
declare <4 x float> @llvm.minnum.v4f32(<4 x float>, <4 x float>)
