; The result of `v_max_legacy_f32` is taken to be no signalling NaN, so the `v_min_f32` after it gives a NaN where 1.0 is due.
; ldsmith check reports/faults/max-legacy-signalling-nan.ll --mcpu=gfx704 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/216338
; id: value-981c7ea6
; impact: low

@clamp_784.lds0 = internal addrspace(3) global [4096 x i8] undef, align 4
@clamp_784.lds1 = internal addrspace(3) global [49120 x i8] undef, align 16

define amdgpu_kernel void @clamp_784(ptr addrspace(1) %ptr0) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = load ptr, ptr addrspace(1) %ptr0, align 8
  %p2 = getelementptr [16 x i8], ptr %p1, i32 %v0
  %v3 = load <3 x float>, ptr %p2, align 4
  %v4 = call <3 x float> @llvm.fabs.v3f32(<3 x float> %v3)
  %p5 = getelementptr [4 x i8], ptr addrspace(3) @clamp_784.lds0, i32 %v0
  %v6 = load float, ptr addrspace(3) %p5, align 4
  %v7 = insertelement <3 x float> %v4, float %v6, i32 0
  %v8 = fcmp ugt <3 x float> %v7, <float 0.0, float 0.0, float 0.0>
  %v9 = select <3 x i1> %v8, <3 x float> %v7, <3 x float> <float 0.0, float 0.0, float 0.0>
  %v10 = fcmp olt <3 x float> %v9, <float 1.0, float 1.0, float 1.0>
  %v11 = select <3 x i1> %v10, <3 x float> %v9, <3 x float> <float 1.0, float 1.0, float 1.0>
  %v12 = call <3 x float> @llvm.fabs.v3f32(<3 x float> %v11)
  %v13 = mul i32 %v0, 3
  %p14 = getelementptr [16 x i8], ptr addrspace(3) @clamp_784.lds1, i32 %v13
  store <3 x float> %v12, ptr addrspace(3) %p14, align 16
  ret void
}

declare <3 x float> @llvm.fabs.v3f32(<3 x float>)
declare i32 @llvm.amdgcn.workitem.id.z()
