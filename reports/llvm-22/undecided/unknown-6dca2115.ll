; unknown in LLVM 22.1.8: the answer depends on whether dot products clamp on gfx12: LLVM relies on it, and the RDNA4 manual says not
; ldsmith check reports/llvm-22/undecided/unknown-6dca2115.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2

@dot4_2779.lds0 = internal addrspace(3) global [4352 x i8] undef, align 4

define amdgpu_kernel void @dot4_2779(i32 %arg0, ptr addrspace(1) %ptr1, i32 %arg2, i32 %arg3) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = and i32 %arg0, 255
  %p1 = getelementptr [4 x i8], ptr addrspace(1) %ptr1, i32 %v0
  %p2 = getelementptr i8, ptr addrspace(1) %p1, i64 2044
  %v3 = load i32, ptr addrspace(1) %p2, align 4
  %v4 = call i32 @llvm.amdgcn.sudot4(i1 false, i32 %arg2, i1 false, i32 %arg3, i32 %v3, i1 true)
  %v5 = call i32 @llvm.amdgcn.workitem.id.x()
  %p6 = getelementptr inbounds [4 x i8], ptr addrspace(3) @dot4_2779.lds0, i32 %v5
  %p7 = getelementptr inbounds i8, ptr addrspace(3) %p6, i32 4096
  store i32 %v4, ptr addrspace(3) %p7, align 4
  ret void
}

declare i32 @llvm.amdgcn.sudot4(i1, i32, i1, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
