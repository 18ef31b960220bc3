; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-c376f4f1.ll --mcpu=gfx703 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx600, gfx700; proved with -O0, GlobalISel, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_15585(ptr addrspace(1) %ptr4, half %arg0, <2 x half> %arg1, <2 x half> %arg2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v7 = fmul <2 x half> %arg2, %arg1
  %v9 = and i32 %v0, 1
  %v10 = extractelement <2 x half> %v7, i32 %v9
  %v11 = call half @llvm.maxnum.f16(half %v10, half 0.0)
  %v12 = call half @llvm.minnum.f16(half %v11, half 1.0)
  %v16 = fsub half %v12, %arg0
  store half %v16, ptr addrspace(1) %ptr4, align 2
  ret void
}

declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
declare i32 @llvm.amdgcn.workitem.id.x()
