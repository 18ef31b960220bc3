; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @clamp_9066(ptr addrspace(1) %ptr3, <1 x float> %arg1) {
  %v12 = fcmp ogt <1 x float> %arg1, <float -0.0>
  %v13 = select <1 x i1> %v12, <1 x float> %arg1, <1 x float> <float -0.0>
  store <1 x float> %v13, ptr addrspace(1) %ptr3, align 4
  ret void
}
