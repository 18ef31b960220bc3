; unknown in LLVM 22.1.8: the IR allows more results than the 48 that are tried
; ldsmith check cases/unknown-a7a8b816.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @clamp_5305(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2) "amdgpu-ieee"="false" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %v1 = sext i32 %v0 to i64
  %p2 = getelementptr inbounds [16 x i8], ptr addrspace(1) %ptr0, i64 %v1
  %p3 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 16777216
  %v4 = load <3 x float>, ptr addrspace(1) %p3, align 4
  %p5 = getelementptr i8, ptr addrspace(1) %ptr1, i64 8
  %v6 = load float, ptr addrspace(1) %p5, align 4
  %v7 = insertelement <3 x float> %v4, float %v6, i32 2
  %v8 = call <3 x float> @llvm.fabs.v3f32(<3 x float> %v4)
  %v9 = call <3 x float> @llvm.minnum.v3f32(<3 x float> %v7, <3 x float> %v8)
  %v10 = call <3 x float> @llvm.minnum.v3f32(<3 x float> %v9, <3 x float> %v4)
  %v11 = call <3 x float> @llvm.minnum.v3f32(<3 x float> %v10, <3 x float> <float 1.0, float 1.0, float 1.0>)
  %v12 = call <3 x float> @llvm.maxnum.v3f32(<3 x float> %v11, <3 x float> <float 0.0, float 0.0, float 0.0>)
  %p13 = getelementptr inbounds [16 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %p14 = getelementptr inbounds i8, ptr addrspace(1) %p13, i64 7
  store <3 x float> %v12, ptr addrspace(1) %p14, align 1
  ret void
}

declare <3 x float> @llvm.fabs.v3f32(<3 x float>)
declare <3 x float> @llvm.maxnum.v3f32(<3 x float>, <3 x float>)
declare <3 x float> @llvm.minnum.v3f32(<3 x float>, <3 x float>)
declare i32 @llvm.amdgcn.workitem.id.y()
