; crash in LLVM 22.1.8: segmentation fault in pass 'AMDGPURegBankCombiner'
; ldsmith check reports/llvm-22/findings/crash-b6414105.ll --mcpu=gfx1151 --mtriple=amdgcn-- -O0 --global-isel

define amdgpu_kernel void @clamp_1007(ptr addrspace(1) %ptr0, float %arg1) {
  %v8 = call float @llvm.ceil.f32(float %arg1)
  %v9 = call float @llvm.maxnum.f32(float %v8, float 0.0)
  %v10 = call float @llvm.minnum.f32(float %v9, float 1.0)
  store float %v10, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare float @llvm.ceil.f32(float)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
