; crash in LLVM 22.1.8: segmentation fault in pass 'AMDGPURegBankCombiner'
; ldsmith check reports/llvm-22/findings/crash-b6414105.ll --mcpu=gfx1152 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with SelectionDAG, gfx600, gfx700, gfx803

define amdgpu_kernel void @clamp_1755(ptr addrspace(1) %ptr1, float %arg0) {
  %v3 = fptrunc float %arg0 to half
  %v4 = call half @llvm.fabs.f16(half %v3)
  %v5 = call half @llvm.maxnum.f16(half %v4, half 0.0)
  %v6 = call half @llvm.minnum.f16(half %v5, half 1.0)
  store half %v6, ptr addrspace(1) %ptr1, align 2
  ret void
}

declare half @llvm.fabs.f16(half)
declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
