; RUN: ldsmith check %s --mcpu=redwood --mtriple=r600-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @i1_16931(ptr addrspace(3) %ptr1, <1 x i32> %arg0) {
  store <1 x i32> %arg0, ptr addrspace(3) %ptr1, align 4
  ret void
}
