; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-8276835e.ll --mcpu=gfx801 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @clamp_3869(ptr addrspace(1) %ptr0, float %arg1) "amdgpu-dx10-clamp"="false" {
  %v6 = call float @llvm.amdgcn.fmed3.f32(float 1.0, float 0.0, float %arg1)
  store float %v6, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)
