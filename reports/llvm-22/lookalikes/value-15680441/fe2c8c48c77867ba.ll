; RUN: llc --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @floats_10922(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, <2 x half> %arg2) "amdgpu-flat-work-group-size"="1,64" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load <2 x half>, ptr addrspace(1) %p1, align 16
  %p4 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 4
  %v5 = load <2 x half>, ptr addrspace(1) %p4, align 4
  %v6 = call <2 x half> @llvm.copysign.v2f16(<2 x half> <half 0.0, half 0.0>, <2 x half> %arg2)
  %v7 = fpext <2 x half> %v6 to <2 x float>
  %v8 = fmul <2 x float> %v7, <float 4.0, float 4.0>
  %v9 = fptrunc <2 x float> %v8 to <2 x half>
  %v10 = fcmp ueq <2 x half> %v3, %arg2
  %v11 = select <2 x i1> %v10, <2 x half> %v5, <2 x half> %v9
  %v12 = fneg <2 x half> %v5
  %v13 = call <2 x half> @llvm.fma.v2f16(<2 x half> %v5, <2 x half> %v12, <2 x half> %v11)
  store <2 x half> %v11, ptr addrspace(1) %p2, align 16
  %p14 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 4
  store <2 x half> %v13, ptr addrspace(1) %p14, align 4
  ret void
}

declare <2 x half> @llvm.copysign.v2f16(<2 x half>, <2 x half>)
declare <2 x half> @llvm.fma.v2f16(<2 x half>, <2 x half>, <2 x half>)
declare i32 @llvm.amdgcn.workitem.id.x()
