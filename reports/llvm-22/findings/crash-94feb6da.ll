; crash in LLVM 22.1.8: cannot select: %34:sreg_32(s32) = G_AMDGPU_CLAMP %38:sgpr
; ldsmith check reports/llvm-22/findings/crash-94feb6da.ll --mcpu=gfx1152 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_1563(ptr addrspace(1) %ptr2, <4 x float> %arg0) "amdgpu-ieee"="false" {
  %v9 = call <4 x float> @llvm.maxnum.v4f32(<4 x float> %arg0, <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>)
  %v10 = call <4 x float> @llvm.minnum.v4f32(<4 x float> %v9, <4 x float> <float 1.0, float 1.0, float 1.0, float 1.0>)
  store <4 x float> %v10, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare <4 x float> @llvm.maxnum.v4f32(<4 x float>, <4 x float>)
declare <4 x float> @llvm.minnum.v4f32(<4 x float>, <4 x float>)
