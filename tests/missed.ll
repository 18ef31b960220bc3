; Missed optimizations that others reported. tests/optimize.rs has the search find each.

; https://github.com/llvm/llvm-project/pull/225002
define amdgpu_kernel void @dot4_const_accumulate(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i32, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i32, ptr addrspace(1) %dst, i32 %lane
  %w = load i32, ptr addrspace(1) %sp, align 4
  %d = call i32 @llvm.amdgcn.udot4(i32 %w, i32 %w, i32 11, i1 false)
  %r = add i32 %d, 20
  store i32 %r, ptr addrspace(1) %dp, align 4
  ret void
}

; https://github.com/llvm/llvm-project/pull/187945
define amdgpu_kernel void @dot4_uaddsat_clamp(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i64, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i64, ptr addrspace(1) %dst, i32 %lane
  %a = load <4 x i8>, ptr addrspace(1) %sp, align 8
  %sp1 = getelementptr i8, ptr addrspace(1) %sp, i64 4
  %b = load <4 x i8>, ptr addrspace(1) %sp1, align 4
  %acc = load i32, ptr addrspace(1) %dp, align 4
  %x = zext <4 x i8> %a to <4 x i32>
  %y = zext <4 x i8> %b to <4 x i32>
  %p = mul <4 x i32> %x, %y
  %s = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %p)
  %r = call i32 @llvm.uadd.sat.i32(i32 %s, i32 %acc)
  store i32 %r, ptr addrspace(1) %dp, align 4
  ret void
}

; https://github.com/llvm/llvm-project/issues/205569
define amdgpu_kernel void @gisel_v3i16_store(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i64, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i64, ptr addrspace(1) %dst, i32 %lane
  %v = load <3 x i16>, ptr addrspace(1) %sp, align 8
  store <3 x i16> %v, ptr addrspace(1) %dp, align 8
  ret void
}

; https://github.com/llvm/llvm-project/issues/160969
define amdgpu_kernel void @select_v16i4(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i64, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i64, ptr addrspace(1) %dst, i32 %lane
  %v = load <16 x i4>, ptr addrspace(1) %sp, align 8
  %c = icmp ult i32 %lane, 11
  %r = select i1 %c, <16 x i4> %v, <16 x i4> zeroinitializer
  store <16 x i4> %r, ptr addrspace(1) %dp, align 8
  ret void
}

; https://github.com/llvm/llvm-project/pull/219019
define amdgpu_kernel void @smem_subword_kernarg(ptr addrspace(1) %dst, [16 x i32] %pad, i8 %b) {
  %r = zext i8 %b to i32
  store i32 %r, ptr addrspace(1) %dst, align 4
  ret void
}
