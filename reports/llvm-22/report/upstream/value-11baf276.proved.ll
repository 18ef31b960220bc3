; RUN: ldsmith check %s --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @graph_2373(<2 x i16> %arg3, <2 x i16> %arg1, ptr addrspace(1) %ptr1) {
entry:
  %v9 = add <2 x i16> %arg3, %arg1
  %v10 = trunc <2 x i16> %v9 to <2 x i8>
  store <2 x i8> %v10, ptr addrspace(1) %ptr1, align 4
  ret void
}
