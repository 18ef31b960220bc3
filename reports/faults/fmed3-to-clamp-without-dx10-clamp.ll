; `fmed3(1, 0, x)` becomes a clamp although `amdgpu-dx10-clamp` is off, so a NaN comes through where 0 is due.
; ldsmith check reports/faults/fmed3-to-clamp-without-dx10-clamp.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O1
; no public report found
; id: value-7bf2ba3c
; impact: low

define amdgpu_kernel void @clamp_3518(ptr addrspace(1) %ptr2, float %arg0) "amdgpu-dx10-clamp"="false" {
  %v5 = call float @llvm.amdgcn.fmed3.f32(float 1.0, float 0.0, float %arg0)
  store float %v5, ptr addrspace(1) %ptr2, align 1
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)
