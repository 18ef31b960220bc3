; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-983f93df.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @lanes_11942(ptr addrspace(6) %ptr0, ptr addrspace(1) %shared1, ptr addrspace(1) %ptr2) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr [4 x i8], ptr addrspace(6) %ptr0, i32 %v0
  %v2 = load i32, ptr addrspace(6) %p1, align 4
  %v3 = atomicrmw sub ptr addrspace(1) %shared1, i32 %v2 syncscope("agent") monotonic
  %v4 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v3, i32 1673)
  %v5 = sub i32 %v4, %v4
  %v6 = zext i32 %v0 to i64
  %p7 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i64 %v6
  %p8 = getelementptr i8, ptr addrspace(1) %p7, i64 16777212
  store i32 %v5, ptr addrspace(1) %p8, align 2
  ret void
}

declare i32 @llvm.amdgcn.ds.swizzle(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.y()
