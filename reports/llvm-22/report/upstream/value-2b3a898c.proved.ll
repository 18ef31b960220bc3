; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --opt --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @flow_1852(ptr addrspace(1) %ptr0, i16 %arg2, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr9, i16 %arg0) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr <32 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load i16, ptr addrspace(1) %p1, align 16
  %v6 = icmp ne i16 %v3, %arg0
  %v15 = select i1 %v6, i16 2, i16 31233
  br i1 %v6, label %then2, label %else2
then2:
  br label %join2
else2:
  store i16 %arg2, ptr addrspace(1) %ptr9, align 2
  br label %join2
join2:
  store i16 %v15, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
