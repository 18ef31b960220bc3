; unknown in LLVM 22.1.8: a loop may run more than 32 times; no fault was found in shorter runs, and those of up to 4 rounds have none
; ldsmith check reports/llvm-22/undecided/unknown-85d3b05f.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O0

define amdgpu_kernel void @clamp_7900(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) align 16 %ptr3) {
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr1, i32 %arg0
  %p1 = getelementptr i8, ptr addrspace(1) %p0, i64 8
  %v2 = load <2 x float>, ptr addrspace(1) %p1, align 8
  %v3 = call <2 x float> @llvm.fabs.v2f32(<2 x float> <float 0.0, float 0.0>)
  %v4 = fneg <2 x float> %v3
  %v5 = fmul <2 x float> %v2, %v4
  %v6 = call i32 @llvm.amdgcn.workitem.id.z()
  %v7 = sub i32 1023, %v6
  %p8 = getelementptr inbounds [4 x i8], ptr addrspace(1) %ptr2, i32 %v7
  %p9 = getelementptr inbounds i8, ptr addrspace(1) %p8, i64 4
  %v10 = load float, ptr addrspace(1) %p9, align 4
  %v11 = insertelement <2 x float> %v5, float %v10, i32 1
  %v12 = and i32 %v6, 1
  %v13 = extractelement <2 x float> %v11, i32 %v12
  %v14 = call float @llvm.maxnum.f32(float %v13, float 4.0)
  %v15 = call float @llvm.minnum.f32(float 1.0, float %v14)
  %v16 = call float @llvm.fabs.f32(float %v15)
  %p17 = getelementptr [4 x i8], ptr addrspace(1) %ptr3, i32 %v6
  %p18 = getelementptr i8, ptr addrspace(1) %p17, i64 16
  store float %v16, ptr addrspace(1) %p18, align 4
  ret void
}

declare <2 x float> @llvm.fabs.v2f32(<2 x float>)
declare float @llvm.fabs.f32(float)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
declare i32 @llvm.amdgcn.workitem.id.z()
