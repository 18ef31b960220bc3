; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

@staging_19529.lds0 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_19529(i32 %arg0, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) "amdgpu-flat-work-group-size"="1,32" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp ne i32 %arg0, 0
  br i1 %v1, label %stage0, label %after0
stage0:
  br label %after0
after0:
  %p5 = getelementptr i32, ptr addrspace(1) %ptr4, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p5, ptr addrspace(3) @staging_19529.lds0, i32 2, i32 128, i32 0)
  %p6 = getelementptr i32, ptr addrspace(1) %ptr5, i32 %v0
  store i32 %v0, ptr addrspace(1) %p6, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
