; RUN: ldsmith check %s --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @floats_3920(ptr addrspace(1) %ptr2, i1 %arg0, half %arg1, half %arg2) {
entry:
  %v10 = select i1 %arg0, half %arg1, half %arg2
  store half %v10, ptr addrspace(1) %ptr2, align 4
  ret void
}
