; RUN: ldsmith check %s --mcpu=cypress --mtriple=r600-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @i1_61(ptr addrspace(3) %ptr2, <2 x i8> %arg0) {
  store <2 x i8> %arg0, ptr addrspace(3) %ptr2, align 2
  ret void
}
