; RUN: ldsmith check %s --mcpu=gfx1012 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @dot4_4462(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr5, i8 %arg0, i8 %arg1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p5 = load ptr, ptr addrspace(1) %ptr1, align 8
  %p6 = getelementptr [8 x i8], ptr %p5, i32 %v0
  %p7 = getelementptr i8, ptr %p6, i64 7
  %v8 = load i64, ptr %p7, align 1
  %v13 = lshr i64 %v8, 8
  %v14 = and i64 %v13, 255
  %v15 = trunc i64 %v14 to i8
  %v16 = mul i8 %v15, %arg1
  %v31 = add i8 %arg0, %v16
  store i8 %v31, ptr addrspace(1) %ptr5, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
