; RUN: ldsmith check %s --mcpu=cypress --mtriple=r600-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @i1_701(<7 x i1> %arg0, ptr addrspace(1) %ptr0) {
  store <7 x i1> %arg0, ptr addrspace(1) %ptr0, align 4
  ret void
}
