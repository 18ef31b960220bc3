; After two loads into one LDS variable, a `ds_read` of what the second writes has no `vmcnt` wait.
; ldsmith check reports/faults/load-into-lds-not-waited-for.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: missing-wait-e7a89756
; impact: high

@staging_22248.lds0 = internal addrspace(3) global [512 x i8] undef, align 16
@staging_22248.lds1 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_22248(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr6) "amdgpu-flat-work-group-size"="1,32" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr i32, ptr addrspace(1) %ptr0, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p1, ptr addrspace(3) @staging_22248.lds0, i32 1, i32 128, i32 0)
  %p2 = getelementptr i32, ptr addrspace(1) %ptr1, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p2, ptr addrspace(3) @staging_22248.lds0, i32 1, i32 256, i32 0)
  %v3 = add i32 %v0, 64
  %p4 = getelementptr i32, ptr addrspace(3) @staging_22248.lds0, i32 %v3
  %v5 = load i32, ptr addrspace(3) %p4, align 4
  %p7 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p7, ptr addrspace(3) @staging_22248.lds1, i32 4, i32 0, i32 0)
  store i32 %v5, ptr addrspace(1) %ptr6, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
