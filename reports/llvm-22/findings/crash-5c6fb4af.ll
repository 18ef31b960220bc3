; crash in LLVM 22.1.8: cannot select: %48:vgpr_32(s1) = G_TRUNC %213:vgpr_32(s32)
; ldsmith check reports/llvm-22/findings/crash-5c6fb4af.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @i1_829(ptr addrspace(1) %ptr2, <2 x i1> %arg1, ptr addrspace(1) %ptr0) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v4 = load <2 x i1>, ptr addrspace(1) %p0, align 4
  %v13 = or <2 x i1> %v4, %arg1
  store <2 x i1> %v13, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
