; RUN: ldsmith check %s --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @floats_22936(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
entry:
  %v3 = load half, ptr addrspace(1) %ptr4, align 16
  %v4 = call half @llvm.fabs.f16(half %v3)
  %v9 = fneg half %v3
  store half %v4, ptr addrspace(1) %ptr3, align 4
  store half %v9, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare half @llvm.fabs.f16(half)
