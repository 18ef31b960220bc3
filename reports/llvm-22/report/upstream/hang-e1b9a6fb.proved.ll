; RUN: ldsmith check %s --mcpu=redwood --mtriple=r600-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @lds_2747(ptr addrspace(1) %ptr4, <3 x i16> %arg2) {
  %v13 = bitcast <3 x i16> %arg2 to <6 x i8>
  %v14 = zext <6 x i8> %v13 to <6 x i16>
  store <6 x i16> %v14, ptr addrspace(1) %ptr4, align 4
  ret void
}
