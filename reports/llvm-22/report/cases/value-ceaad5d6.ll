; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-ceaad5d6.ll --mcpu=gfx803 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx700, gfx600; proved with -O0, GlobalISel, gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900

define amdgpu_kernel void @clamp_4192(ptr addrspace(1) %ptr2, <4 x float> %arg0) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v4 = call <4 x float> @llvm.maxnum.v4f32(<4 x float> %arg0, <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>)
  %v5 = call <4 x float> @llvm.minnum.v4f32(<4 x float> %v4, <4 x float> <float 1.0, float 1.0, float 1.0, float 1.0>)
  store <4 x float> %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare <4 x float> @llvm.maxnum.v4f32(<4 x float>, <4 x float>)
declare <4 x float> @llvm.minnum.v4f32(<4 x float>, <4 x float>)
