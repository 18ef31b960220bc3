; RUN: ldsmith check %s --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @floats_13892(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, half %arg0, ptr addrspace(1) %ptr5) {
entry:
  %v3 = load half, ptr addrspace(1) %ptr5, align 16
  %v5 = fadd half %v3, %arg0
  %v6 = fcmp ule half %v5, 0.5
  store i1 %v6, ptr addrspace(1) %ptr4, align 4
  ret void
}
