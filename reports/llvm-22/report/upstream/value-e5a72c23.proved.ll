; RUN: ldsmith check %s --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @clamp_683(ptr addrspace(1) %ptr1, float %arg0, float %arg2) {
  %v13 = fcmp ogt float %arg0, %arg2
  %v14 = select i1 %v13, float %arg0, float %arg2
  store float %v14, ptr addrspace(1) %ptr1, align 4
  ret void
}
