; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @graph_11837(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %v9 = load i64, ptr addrspace(1) %p0, align 8
  %v13 = shl i64 %v9, 8
  %v14 = ashr i64 %v13, 32
  store i64 %v14, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
