; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @small_22039(ptr addrspace(1) %ptr3, half %arg0, half %arg1) {
  %v22 = call half @llvm.minnum.f16(half %arg0, half 1.0)
  %v23 = call half @llvm.minnum.f16(half %arg1, half %v22)
  store half %v23, ptr addrspace(1) %ptr3, align 16
  ret void
}

declare half @llvm.minnum.f16(half, half)
