; The dot4 intrinsics, which gfx900 lacks.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 < %s

define amdgpu_kernel void @unsigned_wrapping(ptr addrspace(1) %dst, ptr addrspace(1) %left, ptr addrspace(1) %right, i32 %start) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr inbounds i32, ptr addrspace(1) %left, i32 %lane
  %b.at = getelementptr inbounds i32, ptr addrspace(1) %right, i32 %lane
  %a = load i32, ptr addrspace(1) %a.at, align 4
  %b = load i32, ptr addrspace(1) %b.at, align 4
  %dot = call i32 @llvm.amdgcn.udot4(i32 %a, i32 %b, i32 %start, i1 false)
  %dst.at = getelementptr inbounds i32, ptr addrspace(1) %dst, i32 %lane
  store i32 %dot, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @unsigned_saturating(ptr addrspace(1) %dst, ptr addrspace(1) %left, ptr addrspace(1) %right, i32 %start) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr inbounds i32, ptr addrspace(1) %left, i32 %lane
  %b.at = getelementptr inbounds i32, ptr addrspace(1) %right, i32 %lane
  %a = load i32, ptr addrspace(1) %a.at, align 4
  %b = load i32, ptr addrspace(1) %b.at, align 4
  %dot = call i32 @llvm.amdgcn.udot4(i32 %a, i32 %b, i32 %start, i1 true)
  %dst.at = getelementptr inbounds i32, ptr addrspace(1) %dst, i32 %lane
  store i32 %dot, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @signed_wrapping(ptr addrspace(1) %dst, ptr addrspace(1) %left, ptr addrspace(1) %right, i32 %start) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr inbounds i32, ptr addrspace(1) %left, i32 %lane
  %b.at = getelementptr inbounds i32, ptr addrspace(1) %right, i32 %lane
  %a = load i32, ptr addrspace(1) %a.at, align 4
  %b = load i32, ptr addrspace(1) %b.at, align 4
  %dot = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 %start, i1 false)
  %dst.at = getelementptr inbounds i32, ptr addrspace(1) %dst, i32 %lane
  store i32 %dot, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @signed_saturating(ptr addrspace(1) %dst, ptr addrspace(1) %left, ptr addrspace(1) %right, i32 %start) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr inbounds i32, ptr addrspace(1) %left, i32 %lane
  %b.at = getelementptr inbounds i32, ptr addrspace(1) %right, i32 %lane
  %a = load i32, ptr addrspace(1) %a.at, align 4
  %b = load i32, ptr addrspace(1) %b.at, align 4
  %dot = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 %start, i1 true)
  %dst.at = getelementptr inbounds i32, ptr addrspace(1) %dst, i32 %lane
  store i32 %dot, ptr addrspace(1) %dst.at, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.amdgcn.sdot4(i32, i32, i32, i1)
declare i32 @llvm.amdgcn.udot4(i32, i32, i32, i1)
