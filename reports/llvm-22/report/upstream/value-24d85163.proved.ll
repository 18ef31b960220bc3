; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @aggregates_8666(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, <3 x i8> %arg0, ptr addrspace(7) %ptr3) {
  %a7 = load [2 x <3 x i8>], ptr addrspace(7) %ptr3, align 16
  %a9 = insertvalue [2 x <3 x i8>] %a7, <3 x i8> %arg0, 0
  store [2 x <3 x i8>] %a9, ptr addrspace(1) %ptr2, align 4
  ret void
}
