; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @graph_9496(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) "amdgpu-flat-work-group-size"="1,256" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr5, i32 %v0
  %v5 = load i64, ptr addrspace(1) %p0, align 8
  %v8 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %v5, i64 16383)
  %v10 = extractvalue { i64, i1 } %v8, 0
  %v11 = shl i64 %v10, 16
  %v12 = ashr i64 %v11, 32
  store i64 %v10, ptr addrspace(1) %ptr4, align 4
  store i64 %v12, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64)
