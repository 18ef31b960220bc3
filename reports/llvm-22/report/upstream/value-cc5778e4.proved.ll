; RUN: ldsmith check %s --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @floats_9326(ptr addrspace(1) %ptr2, <2 x float> %arg0) {
entry:
  %v11 = fmul <2 x float> %arg0, <float 2.0, float 2.0>
  %v12 = fptrunc <2 x float> %v11 to <2 x half>
  store <2 x half> %v12, ptr addrspace(1) %ptr2, align 16
  ret void
}
