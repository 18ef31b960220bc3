; RUN: llc --mcpu=gfx1151 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @floats_19126(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, <2 x float> %arg2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds <128 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <128 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load <2 x float>, ptr addrspace(1) %p1, align 16
  %v4 = fmul <2 x float> %arg2, <float 0.5, float 0.5>
  %v5 = fmul <2 x float> %v4, <float 4.0, float 4.0>
  %v6 = fptrunc <2 x float> %v5 to <2 x half>
  %v7 = call <2 x half> @llvm.maxnum.v2f16(<2 x half> %v6, <2 x half> %v6)
  %v8 = fpext <2 x half> %v7 to <2 x float>
  %v9 = call <2 x float> @llvm.trunc.v2f32(<2 x float> %v4)
  store <2 x float> %v8, ptr addrspace(1) %p2, align 16
  %p10 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 8
  store <2 x float> %v9, ptr addrspace(1) %p10, align 8
  %p11 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 16
  store <2 x float> %v9, ptr addrspace(1) %p11, align 16
  ret void
}

declare <2 x float> @llvm.trunc.v2f32(<2 x float>)
declare <2 x half> @llvm.maxnum.v2f16(<2 x half>, <2 x half>)
declare i32 @llvm.amdgcn.workitem.id.x()
