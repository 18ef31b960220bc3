; crash in LLVM 22.1.8: segmentation fault in pass 'AMDGPURegBankCombiner'
; ldsmith check reports/llvm-22/findings/crash-b6414105.ll --mcpu=gfx701 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with SelectionDAG

define amdgpu_kernel void @clamp_2282(ptr addrspace(1) %ptr2, <2 x float> %arg0) {
  %v5 = call <2 x float> @llvm.floor.v2f32(<2 x float> %arg0)
  %v6 = call <2 x float> @llvm.maxnum.v2f32(<2 x float> %v5, <2 x float> <float 4.0, float 0.0>)
  %v7 = call <2 x float> @llvm.minnum.v2f32(<2 x float> <float 1.0, float 1.0>, <2 x float> %v6)
  store <2 x float> %v7, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare <2 x float> @llvm.floor.v2f32(<2 x float>)
declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>)
declare <2 x float> @llvm.minnum.v2f32(<2 x float>, <2 x float>)
