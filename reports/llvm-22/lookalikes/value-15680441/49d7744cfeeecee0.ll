; RUN: llc --mcpu=gfx908 --mtriple=amdgcn-amd-amdhsa -O2 --opt

define amdgpu_kernel void @floats_11473(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds <128 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <128 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load <2 x float>, ptr addrspace(1) %p1, align 16
  %p4 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 8
  %v5 = load <2 x float>, ptr addrspace(1) %p4, align 8
  %p6 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 16
  %v7 = load <2 x float>, ptr addrspace(1) %p6, align 16
  %p8 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 24
  %v9 = load <2 x float>, ptr addrspace(1) %p8, align 8
  %v10 = fpext <2 x float> %v5 to <2 x double>
  %v11 = fmul <2 x double> %v10, <double 4.0, double 4.0>
  %v12 = fptrunc <2 x double> %v11 to <2 x float>
  %v13 = fadd nsz <2 x float> %v7, %v5
  %v14 = fcmp oge <2 x float> %v12, %v9
  %v15 = select <2 x i1> %v14, <2 x float> %v13, <2 x float> %v12
  %v16 = fptrunc <2 x float> %v12 to <2 x half>
  %v17 = call <2 x half> @llvm.maxnum.v2f16(<2 x half> %v16, <2 x half> <half -0.5, half -0.5>)
  %v18 = fpext <2 x half> %v17 to <2 x float>
  store <2 x float> %v15, ptr addrspace(1) %p2, align 16
  %p19 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 8
  store <2 x float> %v18, ptr addrspace(1) %p19, align 8
  ret void
}

declare <2 x half> @llvm.maxnum.v2f16(<2 x half>, <2 x half>)
declare i32 @llvm.amdgcn.workitem.id.x()
