; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-d5c415f7.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O0
; proved with -O1, -O2, -O3, GlobalISel, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @bytes_21834(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v2 = load i32, ptr addrspace(1) %p0, align 4
  %v3 = zext i32 %v2 to i64
  %v4 = call i64 @llvm.bswap.i64(i64 %v3)
  store i64 %v4, ptr addrspace(1) %ptr2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
declare i64 @llvm.bswap.i64(i64)
