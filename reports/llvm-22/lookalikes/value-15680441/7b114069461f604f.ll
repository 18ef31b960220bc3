; RUN: llc --mcpu=gfx950 --mtriple=amdgcn-- -O1

define amdgpu_kernel void @floats_13083(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1) "amdgpu-flat-work-group-size"="1,64" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr inbounds <32 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <32 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load half, ptr addrspace(1) %p1, align 16
  %p4 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 2
  %v5 = load half, ptr addrspace(1) %p4, align 2
  %p6 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 4
  %v7 = load half, ptr addrspace(1) %p6, align 4
  %v8 = call half @llvm.maxnum.f16(half %v7, half %v7)
  %v9 = fcmp ord half %v7, %v5
  %v10 = select i1 %v9, half %v8, half %v8
  %v11 = call half @llvm.fabs.f16(half %v10)
  %v12 = fneg half %v11
  %v13 = call half @llvm.maxnum.f16(half %v10, half %v12)
  %v14 = fpext half %v13 to float
  %v15 = fmul float %v14, 4.0
  %v16 = fptrunc float %v15 to half
  store half %v16, ptr addrspace(1) %p2, align 16
  ret void
}

declare half @llvm.fabs.f16(half)
declare half @llvm.maxnum.f16(half, half)
declare i32 @llvm.amdgcn.workitem.id.z()
