; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --opt --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @graph_11533(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr <128 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load i64, ptr addrspace(1) %p1, align 16
  %v11 = ashr i64 %v3, 24
  %v12 = and i64 %v11, 4294967295
  store i64 %v12, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
