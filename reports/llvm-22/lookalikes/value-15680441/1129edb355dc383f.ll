; RUN: llc --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @floats_8834(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, <2 x half> %arg2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load <2 x half>, ptr addrspace(1) %p1, align 16
  %v4 = fpext <2 x half> %v3 to <2 x float>
  %v5 = fmul <2 x float> %v4, <float 4.0, float 4.0>
  %v6 = fptrunc <2 x float> %v5 to <2 x half>
  %v7 = fadd <2 x half> %v6, <half -1.0, half -1.0>
  %v8 = fpext <2 x half> %arg2 to <2 x float>
  %v9 = fneg <2 x float> <float -1.0, float -1.0>
  %v10 = call <2 x float> @llvm.maxnum.v2f32(<2 x float> %v8, <2 x float> %v9)
  %v11 = fptrunc <2 x float> %v10 to <2 x half>
  %v12 = call <2 x half> @llvm.minnum.v2f16(<2 x half> %v11, <2 x half> %v6)
  store <2 x half> %v7, ptr addrspace(1) %p2, align 16
  %p13 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 4
  store <2 x half> %v12, ptr addrspace(1) %p13, align 4
  ret void
}

declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>)
declare <2 x half> @llvm.minnum.v2f16(<2 x half>, <2 x half>)
declare i32 @llvm.amdgcn.workitem.id.x()
