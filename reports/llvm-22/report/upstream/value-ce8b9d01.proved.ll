; RUN: ldsmith check %s --mcpu=cedar --mtriple=r600-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @lds_17240(<4 x i8> %arg1, ptr addrspace(1) %ptr2, <2 x i16> %arg0) {
  %v5 = bitcast <2 x i16> %arg0 to <4 x i8>
  %v6 = and <4 x i8> %v5, %arg1
  store <4 x i8> %v6, ptr addrspace(1) %ptr2, align 4
  ret void
}
