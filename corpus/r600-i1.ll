; Vectors of i1 on R600. Each ends in a global store, without which LLVM leaves a kernel unfinished.
; RUN: llc -mtriple=r600-- -mcpu=redwood < %s

; The attribute keeps these on R600 when the whole folder is checked with another --mcpu.
target triple = "r600--"

define amdgpu_kernel void @global_sext_v8i1_to_v8i32(ptr addrspace(1) %dst, ptr addrspace(1) %src) #0 {
  %bits = load <8 x i1>, ptr addrspace(1) %src, align 1
  %wide = sext <8 x i1> %bits to <8 x i32>
  store <8 x i32> %wide, ptr addrspace(1) %dst, align 16
  ret void
}

define amdgpu_kernel void @lds_sext_v8i1_to_v8i32(ptr addrspace(1) %dst, ptr addrspace(3) %src) #0 {
  %bits = load <8 x i1>, ptr addrspace(3) %src, align 1
  %wide = sext <8 x i1> %bits to <8 x i32>
  store <8 x i32> %wide, ptr addrspace(1) %dst, align 16
  ret void
}

define amdgpu_kernel void @lds_zext_v16i1_to_v16i32(ptr addrspace(1) %dst, ptr addrspace(3) %src) #0 {
  %bits = load <16 x i1>, ptr addrspace(3) %src, align 2
  %wide = zext <16 x i1> %bits to <16 x i32>
  store <16 x i32> %wide, ptr addrspace(1) %dst, align 16
  ret void
}

define amdgpu_kernel void @constant_sext_v4i1_to_v4i64(ptr addrspace(1) %dst, ptr addrspace(4) %src) #0 {
  %bits = load <4 x i1>, ptr addrspace(4) %src, align 1
  %wide = sext <4 x i1> %bits to <4 x i64>
  store <4 x i64> %wide, ptr addrspace(1) %dst, align 16
  ret void
}

define amdgpu_kernel void @lds_copy_v4i1(ptr addrspace(1) %dst, ptr addrspace(3) %src) #0 {
  %bits = load <4 x i1>, ptr addrspace(3) %src, align 1
  store <4 x i1> %bits, ptr addrspace(1) %dst, align 1
  ret void
}

attributes #0 = { "target-cpu"="redwood" }
