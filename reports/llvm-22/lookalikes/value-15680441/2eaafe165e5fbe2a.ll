; RUN: llc --mcpu=gfx1030 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @floats_19544(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, half %arg2, half %arg3, half %arg4) "amdgpu-flat-work-group-size"="1,256" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds <32 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <32 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = fpext half %arg4 to float
  %v4 = call float @llvm.fma.f32(float %v3, float %v3, float %v3)
  %v5 = fptrunc float %v4 to half
  %v6 = call half @llvm.ceil.f16(half %v5)
  %v7 = fcmp one half %v5, %arg2
  %v8 = select i1 %v7, half %v6, half %arg4
  %v9 = fpext half %arg2 to float
  %v10 = fmul float %v9, 0.5
  %v11 = fptrunc float %v10 to half
  store half %v8, ptr addrspace(1) %p2, align 16
  %p12 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 2
  store half %v11, ptr addrspace(1) %p12, align 2
  %p13 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 4
  store half %v8, ptr addrspace(1) %p13, align 4
  ret void
}

declare float @llvm.fma.f32(float, float, float)
declare half @llvm.ceil.f16(half)
declare i32 @llvm.amdgcn.workitem.id.x()
