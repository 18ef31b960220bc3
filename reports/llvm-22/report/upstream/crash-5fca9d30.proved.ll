; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @access_1360(ptr addrspace(1) %ptr1, ptr addrspace(6) %ptr2) {
  %v3 = load float, ptr addrspace(6) %ptr2, align 2
  store float %v3, ptr addrspace(1) %ptr1, align 4
  ret void
}
