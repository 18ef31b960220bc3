; RUN: ldsmith check %s --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @floats_1177(ptr addrspace(1) %ptr2, half %arg0, half %arg1, i1 %arg4) {
entry:
  %v8 = select i1 %arg4, half %arg0, half %arg1
  store half %v8, ptr addrspace(1) %ptr2, align 16
  ret void
}
