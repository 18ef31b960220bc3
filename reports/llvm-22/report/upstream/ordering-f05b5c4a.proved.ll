; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @sync_10153(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr5, ptr addrspace(3) %ptr6) "amdgpu-flat-work-group-size"="1,64" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p9 = getelementptr i32, ptr addrspace(1) %ptr3, i32 %v1
  %v10 = load atomic i32, ptr addrspace(1) %p9 monotonic, align 4
  store i32 %v10, ptr addrspace(3) %ptr6, align 4
  fence seq_cst
  %v23 = load atomic i32, ptr addrspace(1) %p9 acquire, align 4
  store i32 %v23, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
