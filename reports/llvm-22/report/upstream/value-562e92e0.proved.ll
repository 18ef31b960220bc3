; RUN: ldsmith check %s --mcpu=caicos --mtriple=r600-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @i1_2240(<5 x i1> %arg0, ptr addrspace(1) %ptr3) {
  %v0 = bitcast <5 x i1> %arg0 to i5
  store i5 %v0, ptr addrspace(1) %ptr3, align 1
  ret void
}
