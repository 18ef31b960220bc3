; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @branch_5801(ptr addrspace(1) %ptr2, <4 x i24> %arg3) {
head:
  store <4 x i24> %arg3, ptr addrspace(1) %ptr2, align 16
  ret void
}
