; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @i1_1621(ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6) {
  %v2 = load <6 x i8>, ptr addrspace(1) %ptr6, align 1
  store <6 x i8> %v2, ptr addrspace(1) %ptr5, align 4
  ret void
}
