; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @small_5630(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, half %arg0, ptr addrspace(1) %ptr5, half %arg1, ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7) {
  %v60 = load half, ptr addrspace(1) %ptr7, align 16
  %v64 = fsub half 0.0, %arg1
  %v65 = fadd half %v64, %v60
  store half %v65, ptr addrspace(1) %ptr5, align 16
  ret void
}
