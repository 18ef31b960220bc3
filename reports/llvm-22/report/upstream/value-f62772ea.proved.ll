; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @flow_9998(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr0) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [2 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v5 = load i16, ptr addrspace(1) %p0, align 2
  %v9 = icmp ugt i16 %v5, 255
  br i1 %v9, label %join1, label %then1
then1:
  br label %join1
join1:
  %v11 = phi i16 [ 1, %entry ], [ 15366, %then1 ]
  store i16 %v11, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
