; `x > 0.0 ? x : 0.0` becomes `v_max_legacy_f32`, which gives -0.0 for -0.0.
; ldsmith check reports/faults/max-legacy-zero-tie.ll --mcpu=gfx704 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/220519
; id: value-e92dd90f
; impact: low

define amdgpu_kernel void @clamp_6338(ptr addrspace(1) %ptr0, i32 %arg1, ptr addrspace(1) %ptr2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = mul i32 %v0, 3
  %p2 = getelementptr [8 x i8], ptr addrspace(1) %ptr0, i32 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 5
  %v4 = load <2 x float>, ptr addrspace(1) %p3, align 1
  %v5 = and i32 %arg1, 1
  %v6 = extractelement <2 x float> %v4, i32 %v5
  %v7 = fcmp ogt float %v6, 0.0
  %v8 = select i1 %v7, float %v6, float 0.0
  %v9 = fcmp ult float %v8, 1.0
  %v10 = select i1 %v9, float %v8, float 1.0
  %v11 = and i32 %v0, 1
  %p12 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i32 %v11
  %p13 = getelementptr i8, ptr addrspace(1) %p12, i64 5
  store float %v10, ptr addrspace(1) %p13, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
