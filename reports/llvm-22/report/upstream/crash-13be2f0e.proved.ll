; RUN: ldsmith check %s --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @floats_2565(ptr addrspace(1) %ptr3, <2 x half> %arg0, <2 x i1> %arg1) {
entry:
  %v6 = select <2 x i1> %arg1, <2 x half> <half 0.5, half 0.5>, <2 x half> %arg0
  store <2 x half> %v6, ptr addrspace(1) %ptr3, align 4
  ret void
}
