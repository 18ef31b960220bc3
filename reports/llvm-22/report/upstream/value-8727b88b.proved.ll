; RUN: ldsmith check %s --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @clamp_379(ptr addrspace(1) %ptr0, half %arg5, ptr addrspace(1) %ptr6, <2 x half> %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, <2 x half> %arg1, <2 x half> %arg2) "amdgpu-flat-work-group-size"="1,64" {
  %v14 = call <2 x half> @llvm.fma.v2f16(<2 x half> %arg1, <2 x half> %arg2, <2 x half> %arg0)
  store <2 x half> %v14, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare <2 x half> @llvm.fma.v2f16(<2 x half>, <2 x half>, <2 x half>)
