; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-40047e2a.ll --mcpu=gfx701 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx600, gfx700; proved with SelectionDAG, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_4813(ptr addrspace(1) %ptr4, <4 x float> %arg0) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %v6 = call <4 x float> @llvm.fabs.v4f32(<4 x float> %arg0)
  %v11 = fcmp ogt <4 x float> %v6, <float 0.0, float 0.0, float 0.0, float 0.0>
  %v12 = select <4 x i1> %v11, <4 x float> %v6, <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>
  store <4 x float> %v12, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare <4 x float> @llvm.fabs.v4f32(<4 x float>)
