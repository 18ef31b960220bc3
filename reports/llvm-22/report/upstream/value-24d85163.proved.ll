; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @aggregates_1067(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, <3 x i8> %arg0, ptr addrspace(7) %ptr4) {
  %a6 = load { i16, [2 x <3 x i8>] }, ptr addrspace(7) %ptr4, align 4
  %a8 = insertvalue { i16, [2 x <3 x i8>] } %a6, <3 x i8> %arg0, 1, 0
  store { i16, [2 x <3 x i8>] } %a8, ptr addrspace(1) %ptr2, align 16
  ret void
}
