; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-983f93df.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with GlobalISel

define amdgpu_kernel void @lanes_10704(ptr addrspace(1) %ptr5, ptr addrspace(6) %ptr6, i32 %arg0) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p0 = getelementptr [4 x i8], ptr addrspace(6) %ptr6, i32 %v0
  %v14 = load i32, ptr addrspace(6) %p0, align 4
  %v15 = call i32 @llvm.smax.i32(i32 %arg0, i32 %v14)
  store i32 %v15, ptr addrspace(1) %ptr5, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
declare i32 @llvm.smax.i32(i32, i32)
