; RUN: ldsmith check %s --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @floats_4256(ptr addrspace(1) %ptr0, half %arg2, ptr addrspace(1) %ptr2, half %arg0) {
entry:
  %v7 = call half @llvm.fma.f16(half %arg0, half %arg0, half %arg2)
  store half %v7, ptr addrspace(1) %ptr2, align 2
  ret void
}

declare half @llvm.fma.f16(half, half, half)
