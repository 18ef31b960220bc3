; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @aggregates_14643(ptr addrspace(7) %ptr2, [3 x i16] %arg0) {
  store [3 x i16] %arg0, ptr addrspace(7) %ptr2, align 1
  ret void
}
