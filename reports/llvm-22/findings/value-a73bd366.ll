; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-a73bd366.ll --mcpu=gfx702 --mtriple=amdgcn-amd-amdhsa -O3
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O2, gfx600, gfx700, gfx803; proved with -O0, GlobalISel, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_1416(ptr addrspace(1) %ptr2, <2 x float> %arg0, <2 x float> %arg1) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v6 = call <2 x float> @llvm.maxnum.v2f32(<2 x float> %arg1, <2 x float> %arg0)
  %v7 = call <2 x float> @llvm.maxnum.v2f32(<2 x float> %v6, <2 x float> <float 0.0, float 0.0>)
  store <2 x float> %v7, ptr addrspace(1) %ptr2, align 8
  ret void
}

declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>)
