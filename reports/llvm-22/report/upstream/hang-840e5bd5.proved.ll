; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @aggregates_1446(ptr addrspace(1) %ptr3, ptr addrspace(7) %ptr4) {
  %a7 = load <{ [1 x half] }>, ptr addrspace(7) %ptr4, align 4
  store <{ [1 x half] }> %a7, ptr addrspace(1) %ptr3, align 1
  ret void
}
