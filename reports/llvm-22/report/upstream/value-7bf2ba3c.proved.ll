; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @clamp_19205(ptr addrspace(1) %ptr3, float %arg0) "amdgpu-dx10-clamp"="false" {
  %v9 = call float @llvm.amdgcn.fmed3.f32(float 1.0, float 0.0, float %arg0)
  store float %v9, ptr addrspace(1) %ptr3, align 1
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)
