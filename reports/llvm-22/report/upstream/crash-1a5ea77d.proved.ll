; RUN: ldsmith check %s --mcpu=gfx600 --mtriple=amdgcn-- -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @i1_219(ptr addrspace(1) %ptr3, ptr addrspace(3) %ptr4) {
  %v6 = load <4 x i32>, ptr addrspace(3) %ptr4, align 4
  store <4 x i32> %v6, ptr addrspace(1) %ptr3, align 4
  ret void
}
