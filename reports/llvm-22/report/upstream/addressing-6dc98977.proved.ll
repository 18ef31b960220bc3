; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @spills_9479(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v12 = load volatile <3 x i32>, ptr addrspace(1) %ptr4, align 1
  store <3 x i32> %v12, ptr addrspace(1) %ptr3, align 16
  ret void
}
