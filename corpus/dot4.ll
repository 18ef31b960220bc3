; Dot products of four bytes, written without the intrinsics.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 < %s

define amdgpu_kernel void @unsigned_reduction(ptr addrspace(1) %dst, ptr addrspace(1) %left, ptr addrspace(1) %right) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr inbounds <4 x i8>, ptr addrspace(1) %left, i32 %lane
  %b.at = getelementptr inbounds <4 x i8>, ptr addrspace(1) %right, i32 %lane
  %a = load <4 x i8>, ptr addrspace(1) %a.at, align 4
  %b = load <4 x i8>, ptr addrspace(1) %b.at, align 4
  %a.wide = zext <4 x i8> %a to <4 x i32>
  %b.wide = zext <4 x i8> %b to <4 x i32>
  %products = mul <4 x i32> %a.wide, %b.wide
  %dot = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %products)
  %dst.at = getelementptr inbounds i32, ptr addrspace(1) %dst, i32 %lane
  store i32 %dot, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @signed_reduction(ptr addrspace(1) %dst, ptr addrspace(1) %left, ptr addrspace(1) %right) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr inbounds <4 x i8>, ptr addrspace(1) %left, i32 %lane
  %b.at = getelementptr inbounds <4 x i8>, ptr addrspace(1) %right, i32 %lane
  %a = load <4 x i8>, ptr addrspace(1) %a.at, align 4
  %b = load <4 x i8>, ptr addrspace(1) %b.at, align 4
  %a.wide = sext <4 x i8> %a to <4 x i32>
  %b.wide = sext <4 x i8> %b to <4 x i32>
  %products = mul <4 x i32> %a.wide, %b.wide
  %dot = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %products)
  %dst.at = getelementptr inbounds i32, ptr addrspace(1) %dst, i32 %lane
  store i32 %dot, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @unsigned_chain(ptr addrspace(1) %dst, ptr addrspace(1) %left, ptr addrspace(1) %right, i32 %start) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr inbounds <4 x i8>, ptr addrspace(1) %left, i32 %lane
  %b.at = getelementptr inbounds <4 x i8>, ptr addrspace(1) %right, i32 %lane
  %a = load <4 x i8>, ptr addrspace(1) %a.at, align 4
  %b = load <4 x i8>, ptr addrspace(1) %b.at, align 4
  %a0 = extractelement <4 x i8> %a, i32 0
  %a0.wide = zext i8 %a0 to i32
  %b0 = extractelement <4 x i8> %b, i32 0
  %b0.wide = zext i8 %b0 to i32
  %product0 = mul i32 %a0.wide, %b0.wide
  %sum0 = add i32 %start, %product0
  %a1 = extractelement <4 x i8> %a, i32 1
  %a1.wide = zext i8 %a1 to i32
  %b1 = extractelement <4 x i8> %b, i32 1
  %b1.wide = zext i8 %b1 to i32
  %product1 = mul i32 %a1.wide, %b1.wide
  %sum1 = add i32 %sum0, %product1
  %a2 = extractelement <4 x i8> %a, i32 2
  %a2.wide = zext i8 %a2 to i32
  %b2 = extractelement <4 x i8> %b, i32 2
  %b2.wide = zext i8 %b2 to i32
  %product2 = mul i32 %a2.wide, %b2.wide
  %sum2 = add i32 %sum1, %product2
  %a3 = extractelement <4 x i8> %a, i32 3
  %a3.wide = zext i8 %a3 to i32
  %b3 = extractelement <4 x i8> %b, i32 3
  %b3.wide = zext i8 %b3 to i32
  %product3 = mul i32 %a3.wide, %b3.wide
  %sum3 = add i32 %sum2, %product3
  %dst.at = getelementptr inbounds i32, ptr addrspace(1) %dst, i32 %lane
  store i32 %sum3, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @signed_chain_of_three(ptr addrspace(1) %dst, ptr addrspace(1) %left, ptr addrspace(1) %right, i32 %start) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr inbounds <4 x i8>, ptr addrspace(1) %left, i32 %lane
  %b.at = getelementptr inbounds <4 x i8>, ptr addrspace(1) %right, i32 %lane
  %a = load <4 x i8>, ptr addrspace(1) %a.at, align 4
  %b = load <4 x i8>, ptr addrspace(1) %b.at, align 4
  %a0 = extractelement <4 x i8> %a, i32 0
  %a0.wide = sext i8 %a0 to i32
  %b0 = extractelement <4 x i8> %b, i32 0
  %b0.wide = sext i8 %b0 to i32
  %product0 = mul i32 %a0.wide, %b0.wide
  %sum0 = add i32 %start, %product0
  %a1 = extractelement <4 x i8> %a, i32 1
  %a1.wide = sext i8 %a1 to i32
  %b1 = extractelement <4 x i8> %b, i32 1
  %b1.wide = sext i8 %b1 to i32
  %product1 = mul i32 %a1.wide, %b1.wide
  %sum1 = add i32 %sum0, %product1
  %a2 = extractelement <4 x i8> %a, i32 2
  %a2.wide = sext i8 %a2 to i32
  %b2 = extractelement <4 x i8> %b, i32 2
  %b2.wide = sext i8 %b2 to i32
  %product2 = mul i32 %a2.wide, %b2.wide
  %sum2 = add i32 %sum1, %product2
  %dst.at = getelementptr inbounds i32, ptr addrspace(1) %dst, i32 %lane
  store i32 %sum2, ptr addrspace(1) %dst.at, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
