; A store moves ahead of a `global_load_lds` that may read the bytes it overwrites.
; ldsmith check reports/faults/store-passes-load-into-lds.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-b1b8380c
; impact: high

@staging_13763.lds2 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_13763(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) "amdgpu-flat-work-group-size"="1,32" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p3 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p3, ptr addrspace(3) @staging_13763.lds2, i32 4, i32 0, i32 0)
  %p4 = getelementptr i32, ptr addrspace(1) %ptr3, i32 %v0
  store i32 %v0, ptr addrspace(1) %p4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
