; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @floats_586(float %arg0, ptr addrspace(1) %ptr0) {
entry:
  %v4 = fmul float %arg0, 0.5
  %v5 = fptrunc float %v4 to half
  store half %v5, ptr addrspace(1) %ptr0, align 4
  ret void
}
