; RUN: ldsmith check %s --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @i1_829(ptr addrspace(1) %ptr2, <2 x i1> %arg1, ptr addrspace(1) %ptr0) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v4 = load <2 x i1>, ptr addrspace(1) %p0, align 4
  %v13 = or <2 x i1> %v4, %arg1
  store <2 x i1> %v13, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
