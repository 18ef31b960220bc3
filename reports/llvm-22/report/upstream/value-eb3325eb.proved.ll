; RUN: ldsmith check %s --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @clamp_587(ptr addrspace(1) %ptr2, float %arg0) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v8 = fcmp ugt float %arg0, 0.0
  %v9 = select i1 %v8, float %arg0, float 0.0
  store float %v9, ptr addrspace(1) %ptr2, align 2
  ret void
}
