; RUN: ldsmith check %s --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @halves_6163(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v3 = load <2 x i16>, ptr addrspace(1) %ptr4, align 1
  %v7 = load volatile i16, ptr addrspace(1) %ptr3, align 2
  %v8 = insertelement <2 x i16> %v3, i16 %v7, i32 0
  store <2 x i16> %v8, ptr addrspace(1) %ptr1, align 4
  ret void
}
