; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

@staging_7553.lds2 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_7553(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) "amdgpu-flat-work-group-size"="1,32" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p3 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p3, ptr addrspace(3) @staging_7553.lds2, i32 4, i32 128, i32 0)
  %p4 = getelementptr i32, ptr addrspace(1) %ptr3, i32 %v0
  store i32 %v0, ptr addrspace(1) %p4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
