; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @floats_2957(ptr addrspace(1) %ptr2, float %arg0) {
entry:
  %v14 = fmul float %arg0, 4.0
  %v15 = fptrunc float %v14 to half
  store half %v15, ptr addrspace(1) %ptr2, align 2
  ret void
}
