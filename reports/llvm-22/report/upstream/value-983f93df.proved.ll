; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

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
