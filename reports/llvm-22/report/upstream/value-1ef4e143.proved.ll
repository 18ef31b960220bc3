; RUN: ldsmith check %s --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @floats_1273(ptr addrspace(1) %ptr2, half %arg0, half %arg1, half %arg2) {
entry:
  %v10 = fsub half %arg2, %arg1
  %v14 = fmul half %v10, %arg0
  store half %v14, ptr addrspace(1) %ptr2, align 2
  ret void
}
