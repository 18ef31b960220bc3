; crash in LLVM 22.1.8: cannot select: %30:vgpr_32(s16) = G_TRUNC %29:vgpr_32(s32)
; ldsmith check cases/crash-dd61ba4a.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @halves_2389(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p8 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %v9 = load i32, ptr addrspace(1) %p8, align 4
  %v11 = trunc i32 %v9 to i16
  %v12 = insertelement <2 x i16> <i16 -1, i16 8361>, i16 %v11, i32 0
  store <2 x i16> %v12, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
