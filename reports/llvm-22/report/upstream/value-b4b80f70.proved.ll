; RUN: ldsmith check %s --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @logic_22614(i16 %arg2, i16 %arg3, i16 %arg1, ptr addrspace(1) %ptr0) {
entry:
  %v3 = xor i16 %arg2, %arg3
  %v7 = and i16 %arg1, %v3
  %v8 = xor i16 %arg3, %v7
  %v9 = and i16 %v8, %v7
  store i16 %v9, ptr addrspace(1) %ptr0, align 4
  ret void
}
