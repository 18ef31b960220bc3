; AMDGPURegBankCombiner segfaults on a `maxnum` and `minnum` that clamp the result of `floor`.
; ldsmith check reports/faults/gisel-clamp-combiner-segfault.ll --mcpu=gfx1033 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/177426
; also seen as: crash-d369306e
; id: crash-d369306e
; impact: low

define amdgpu_kernel void @clamp_1491(ptr addrspace(1) %ptr2, float %arg0) {
  %v3 = call float @llvm.floor.f32(float %arg0)
  %v4 = call float @llvm.maxnum.f32(float %v3, float 0.0)
  %v5 = call float @llvm.minnum.f32(float %v4, float 1.0)
  store float %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare float @llvm.floor.f32(float)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
