; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @branch_5574(ptr addrspace(1) %ptr5, <6 x i28> %arg0) {
head:
  store <6 x i28> %arg0, ptr addrspace(1) %ptr5, align 4
  ret void
}
