; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

@staging_698.lds1 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_698(i32 %arg2, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr8, ptr addrspace(3) %ptr9) "amdgpu-flat-work-group-size"="1,32" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v4 = load i32, ptr addrspace(3) %ptr9, align 4
  %v7 = icmp ne i32 %arg2, 0
  br i1 %v7, label %stage3, label %after3
stage3:
  br label %after3
after3:
  %p10 = getelementptr i32, ptr addrspace(1) %ptr5, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p10, ptr addrspace(3) @staging_698.lds1, i32 4, i32 256, i32 0)
  store i32 %v4, ptr addrspace(1) %ptr8, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
