; RUN: ldsmith check %s --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @halves_16333(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v2 = load i8, ptr addrspace(1) %p0, align 8
  %v3 = zext i8 %v2 to i16
  %v7 = insertelement <2 x i16> <i16 -1, i16 -1>, i16 %v3, i32 0
  store <2 x i16> %v7, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
