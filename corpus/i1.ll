; Vectors of i1: one bit an element in memory, a register an element once extended.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 < %s

define amdgpu_kernel void @lds_zext_v8i1_to_v8i32(ptr addrspace(3) %dst, ptr addrspace(3) %src) {
  %bits = load <8 x i1>, ptr addrspace(3) %src, align 1
  %wide = zext <8 x i1> %bits to <8 x i32>
  store <8 x i32> %wide, ptr addrspace(3) %dst, align 32
  ret void
}

define amdgpu_kernel void @lds_sext_v4i1_to_v4i32(ptr addrspace(3) %dst, ptr addrspace(3) %src) {
  %bits = load <4 x i1>, ptr addrspace(3) %src, align 1
  %wide = sext <4 x i1> %bits to <4 x i32>
  store <4 x i32> %wide, ptr addrspace(3) %dst, align 16
  ret void
}

define amdgpu_kernel void @lds_zext_v3i1_to_v3i32(ptr addrspace(3) %dst, ptr addrspace(3) %src) {
  %bits = load <3 x i1>, ptr addrspace(3) %src, align 1
  %wide = zext <3 x i1> %bits to <3 x i32>
  store <3 x i32> %wide, ptr addrspace(3) %dst, align 16
  ret void
}

define amdgpu_kernel void @lds_sext_v2i1_to_v2i64(ptr addrspace(3) %dst, ptr addrspace(3) %src) {
  %bits = load <2 x i1>, ptr addrspace(3) %src, align 1
  %wide = sext <2 x i1> %bits to <2 x i64>
  store <2 x i64> %wide, ptr addrspace(3) %dst, align 16
  ret void
}

define amdgpu_kernel void @global_zext_v16i1_to_v16i16(ptr addrspace(1) %dst, ptr addrspace(1) %src) {
  %bits = load <16 x i1>, ptr addrspace(1) %src, align 2
  %wide = zext <16 x i1> %bits to <16 x i16>
  store <16 x i16> %wide, ptr addrspace(1) %dst, align 32
  ret void
}

define amdgpu_kernel void @constant_sext_v8i1_to_v8i32(ptr addrspace(1) %dst, ptr addrspace(4) %src) {
  %bits = load <8 x i1>, ptr addrspace(4) %src, align 1
  %wide = sext <8 x i1> %bits to <8 x i32>
  store <8 x i32> %wide, ptr addrspace(1) %dst, align 32
  ret void
}

define amdgpu_kernel void @lds_copy_v32i1(ptr addrspace(3) %dst, ptr addrspace(3) %src) {
  %bits = load <32 x i1>, ptr addrspace(3) %src, align 4
  store <32 x i1> %bits, ptr addrspace(3) %dst, align 4
  ret void
}

define amdgpu_kernel void @lds_copy_v3i1(ptr addrspace(3) %dst, ptr addrspace(3) %src) {
  %bits = load <3 x i1>, ptr addrspace(3) %src, align 1
  store <3 x i1> %bits, ptr addrspace(3) %dst, align 1
  ret void
}

define amdgpu_kernel void @flag_to_word(ptr addrspace(1) %dst, ptr addrspace(1) %flags) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %flag.at = getelementptr inbounds i8, ptr addrspace(1) %flags, i32 %lane
  %flag = load i1, ptr addrspace(1) %flag.at, align 1
  %word = sext i1 %flag to i32
  %dst.at = getelementptr inbounds i32, ptr addrspace(1) %dst, i32 %lane
  store i32 %word, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @masked_copy(ptr addrspace(1) %dst, ptr addrspace(1) %src, ptr addrspace(4) %mask) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %keep = load <4 x i1>, ptr addrspace(4) %mask, align 1
  %src.at = getelementptr inbounds <4 x i32>, ptr addrspace(1) %src, i32 %lane
  %row = load <4 x i32>, ptr addrspace(1) %src.at, align 16
  %kept = select <4 x i1> %keep, <4 x i32> %row, <4 x i32> zeroinitializer
  %dst.at = getelementptr inbounds <4 x i32>, ptr addrspace(1) %dst, i32 %lane
  store <4 x i32> %kept, ptr addrspace(1) %dst.at, align 16
  ret void
}

define amdgpu_kernel void @pack_signs(ptr addrspace(1) %dst, ptr addrspace(1) %src) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %src.at = getelementptr inbounds <8 x i16>, ptr addrspace(1) %src, i32 %lane
  %row = load <8 x i16>, ptr addrspace(1) %src.at, align 16
  %signs = icmp slt <8 x i16> %row, zeroinitializer
  %dst.at = getelementptr inbounds i8, ptr addrspace(1) %dst, i32 %lane
  store <8 x i1> %signs, ptr addrspace(1) %dst.at, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
