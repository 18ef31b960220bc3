; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @branch_16977(<8 x i28> %arg1, ptr addrspace(1) %ptr1) {
head:
  store <8 x i28> %arg1, ptr addrspace(1) %ptr1, align 4
  ret void
}
