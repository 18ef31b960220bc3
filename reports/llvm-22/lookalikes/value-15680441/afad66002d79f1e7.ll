; RUN: llc --mcpu=gfx1151 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @floats_17020(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, <2 x half> %arg2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load <2 x half>, ptr addrspace(1) %p1, align 16
  %v4 = fpext <2 x half> %v3 to <2 x float>
  %v5 = fmul <2 x float> %v4, <float 2.0, float 2.0>
  %v6 = fptrunc <2 x float> %v5 to <2 x half>
  %v7 = fneg <2 x half> %v6
  %v8 = call <2 x half> @llvm.trunc.v2f16(<2 x half> %v7)
  store <2 x half> %v8, ptr addrspace(1) %p2, align 16
  ret void
}

declare <2 x half> @llvm.trunc.v2f16(<2 x half>)
declare i32 @llvm.amdgcn.workitem.id.z()
