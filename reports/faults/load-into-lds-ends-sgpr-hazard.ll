; On gfx10.1, a scalar load overwrites the address of a load into LDS without the wait that other vector loads get.
; ldsmith check reports/faults/load-into-lds-ends-sgpr-hazard.ll --mcpu=gfx1012 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/212866
; id: hazard-e227fbdd
; impact: high

@staging_21944.lds0 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_21944(i32 %arg0, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, i32 %arg5, ptr addrspace(1) %ptr6) "amdgpu-flat-work-group-size"="1,32" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp ne i32 %arg0, 0
  br i1 %v1, label %stage0, label %after0
stage0:
  br label %after0
after0:
  %p4 = getelementptr i32, ptr addrspace(1) %ptr3, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p4, ptr addrspace(3) @staging_21944.lds0, i32 4, i32 256, i32 0)
  %p9 = getelementptr i32, ptr addrspace(1) %ptr4, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p9, ptr addrspace(3) @staging_21944.lds0, i32 2, i32 128, i32 0)
  %v14 = icmp ne i32 %arg5, 0
  br i1 %v14, label %stage6, label %after6
stage6:
  %p15 = getelementptr i32, ptr addrspace(1) %ptr6, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p15, ptr addrspace(3) @staging_21944.lds0, i32 4, i32 0, i32 0)
  br label %after6
after6:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
