; RUN: ldsmith check %s --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @i1_18087(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr5) {
  %v4 = load <11 x i1>, ptr addrspace(1) %ptr5, align 2
  %v8 = load <11 x i1>, ptr addrspace(1) %ptr3, align 2
  %v9 = and <11 x i1> %v4, %v8
  store <11 x i1> %v9, ptr addrspace(1) %ptr1, align 4
  ret void
}
