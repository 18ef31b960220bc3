; RUN: ldsmith check %s --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O0 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @bytes_21834(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v2 = load i32, ptr addrspace(1) %p0, align 4
  %v3 = zext i32 %v2 to i64
  %v4 = call i64 @llvm.bswap.i64(i64 %v3)
  store i64 %v4, ptr addrspace(1) %ptr2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
declare i64 @llvm.bswap.i64(i64)
