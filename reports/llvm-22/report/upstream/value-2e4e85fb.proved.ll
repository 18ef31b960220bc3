; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @indices_6887(ptr %ptr2, i32 %arg3, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v3 = add i32 %arg3, 64
  %v4 = xor i32 %v3, 2
  %v7 = add i32 %v4, 255
  %p8 = getelementptr i32, ptr %ptr2, i32 %v7
  %v9 = load i32, ptr %p8, align 4
  store i32 %v9, ptr addrspace(1) %ptr4, align 16
  %v11 = add i32 %v4, 2
  %v12 = sext i32 %v11 to i64
  %p13 = getelementptr i32, ptr %ptr2, i64 %v12
  %v14 = load i32, ptr %p13, align 4
  store i32 %v14, ptr addrspace(1) %ptr3, align 16
  ret void
}
