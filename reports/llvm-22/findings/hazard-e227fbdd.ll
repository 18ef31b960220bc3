; miscompile (hazard) in LLVM 22.1.8: the scalar unit overwrites an SGPR that a vector memory instruction has yet to read: s_waitcnt_depctr depctr_vm_vsrc(0) is missing
; ldsmith check reports/llvm-22/findings/hazard-e227fbdd.ll --mcpu=gfx1012 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'si-fold-operands' on
; also fails with -O1, -O3, GlobalISel; proved with -O0, gfx942, gfx950, gfx90a, gfx1030, gfx906, gfx900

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
