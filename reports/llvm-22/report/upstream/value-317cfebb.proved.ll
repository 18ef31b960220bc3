; RUN: ldsmith check %s --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O1 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @buffer_4518(ptr addrspace(3) %ptr1, i16 %arg1, ptr addrspace(3) %ptr4, i16 %arg2) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v5 = sub i32 0, %v0
  %p6 = addrspacecast ptr addrspace(3) %ptr1 to ptr
  %v7 = sext i32 %v5 to i64
  %p8 = getelementptr [2 x i8], ptr %p6, i64 %v7
  store i16 %arg2, ptr %p8, align 2
  store i16 %arg1, ptr addrspace(3) %ptr4, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
