; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-c0697ec3.ll --mcpu=gfx1103 --mtriple=amdgcn-amd-amdhsa -O3
; also fails with -O0, -O1, -O2, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with GlobalISel

define amdgpu_kernel void @branch_6767(ptr addrspace(6) align 4 %ptr0, ptr addrspace(1) %ptr5) "amdgpu-flat-work-group-size"="1,256" {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [64 x i8], ptr addrspace(6) %ptr0, i32 %v0
  %v2 = load <5 x i96>, ptr addrspace(6) %p1, align 4
  store <5 x i96> %v2, ptr addrspace(1) %ptr5, align 64
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
