; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @branch_15822(ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr7) {
head:
  %v4 = load i56, ptr addrspace(1) %ptr7, align 4
  store i56 %v4, ptr addrspace(1) %ptr4, align 8
  ret void
}
