; RUN: ldsmith check %s --mcpu=juniper --mtriple=r600-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @i1_7(<6 x i1> %arg0, ptr addrspace(1) %ptr5) {
  store <6 x i1> %arg0, ptr addrspace(1) %ptr5, align 4
  ret void
}
