; miscompile (stray-access) in LLVM 22.1.8: it reads bytes that need not be readable
; ldsmith check reports/llvm-22/findings/stray-access-7e75a6cc.ll --mcpu=gfx909 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with GlobalISel

define amdgpu_kernel void @private_7788(ptr addrspace(6) %ptr0, i32 %arg1, double %arg0) "amdgpu-flat-work-group-size"="1,64" {
  %own0 = alloca <8 x double>, align 16, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workitem.id.z()
  %v2 = and i32 %v1, 15
  %p3 = getelementptr [64 x i8], ptr addrspace(6) %ptr0, i32 %v2
  call void @llvm.memcpy.p5.p6.i32(ptr addrspace(5) align 16 %own0, ptr addrspace(6) align 16 %p3, i32 64, i1 false)
  %v4 = and i32 %arg1, 7
  %p5 = getelementptr double, ptr addrspace(5) %own0, i32 %v4
  store double %arg0, ptr addrspace(5) %p5, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
declare void @llvm.memcpy.p5.p6.i32(ptr addrspace(5), ptr addrspace(6), i32, i1)
