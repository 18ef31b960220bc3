; RUN: ldsmith check %s --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @halves_12659(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr5) {
  %v2 = load i16, ptr addrspace(1) %ptr5, align 4
  store i16 %v2, ptr addrspace(1) %ptr3, align 4
  ret void
}
