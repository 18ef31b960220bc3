; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @flow_7440(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr6) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr <32 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load i16, ptr addrspace(1) %p1, align 16
  %v9 = icmp ugt i16 %v3, 0
  br i1 %v9, label %then3, label %join3
then3:
  br label %join3
join3:
  %v20 = phi i16 [ -11388, %entry ], [ 4096, %then3 ]
  store i16 %v20, ptr addrspace(1) %ptr6, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
