; A `global_load_lds` is counted in `lgkmcnt`, so the wait for an earlier `ds_read` lets its result be used too soon.
; ldsmith check reports/faults/load-into-lds-counted-in-lgkmcnt.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/179305
; id: missing-wait-26e41ea5
; impact: high

@staging_70.lds1 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_70(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr7) "amdgpu-flat-work-group-size"="1,32" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr i32, ptr addrspace(1) %ptr0, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p1, ptr addrspace(3) @staging_70.lds1, i32 4, i32 0, i32 0)
  %v2 = add i32 %v0, 0
  %p3 = getelementptr i32, ptr addrspace(3) @staging_70.lds1, i32 %v2
  %v4 = load i32, ptr addrspace(3) %p3, align 4
  %p15 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p15, ptr addrspace(3) @staging_70.lds1, i32 4, i32 0, i32 0)
  store i32 %v4, ptr addrspace(1) %ptr7, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
