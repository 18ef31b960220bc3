; RUN: ldsmith check %s --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @floats_6211(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
entry:
  %v5 = load half, ptr addrspace(1) %ptr3, align 2
  %v13 = call half @llvm.fabs.f16(half %v5)
  %v14 = call half @llvm.copysign.f16(half 0.0, half %v13)
  store half %v14, ptr addrspace(1) %ptr2, align 2
  ret void
}

declare half @llvm.copysign.f16(half, half)
declare half @llvm.fabs.f16(half)
