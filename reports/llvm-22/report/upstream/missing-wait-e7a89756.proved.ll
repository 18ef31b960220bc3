; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

@staging_3443.lds1 = internal addrspace(3) global [512 x i8] undef, align 16
@staging_3443.lds2 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_3443(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr6) "amdgpu-flat-work-group-size"="1,32" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr i32, ptr addrspace(1) %ptr0, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p1, ptr addrspace(3) @staging_3443.lds2, i32 2, i32 0, i32 0)
  %v2 = add i32 %v0, 0
  %p3 = getelementptr i32, ptr addrspace(3) @staging_3443.lds2, i32 %v2
  %v4 = load i32, ptr addrspace(3) %p3, align 4
  %v8 = add i32 %v0, 0
  %p9 = getelementptr i32, ptr addrspace(3) @staging_3443.lds1, i32 %v8
  %v10 = load i32, ptr addrspace(3) %p9, align 4
  %v11 = add i32 %v4, %v10
  store i32 %v11, ptr addrspace(1) %ptr6, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
