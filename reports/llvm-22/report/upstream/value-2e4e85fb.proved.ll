; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @indices_14652(ptr addrspace(1) %ptr2, i32 %arg3, i32 %arg4, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v3 = add i32 %arg3, 64
  %v4 = sub i32 %v3, %arg4
  %v5 = xor i32 %v4, 2
  %p6 = getelementptr i8, ptr addrspace(1) %ptr2, i32 %v5
  %v7 = load i8, ptr addrspace(1) %p6, align 1
  store i8 %v7, ptr addrspace(1) %ptr4, align 16
  %v8 = add i32 %v5, 64
  %p9 = getelementptr i8, ptr addrspace(1) %ptr2, i32 %v8
  %v10 = load i8, ptr addrspace(1) %p9, align 1
  store i8 %v10, ptr addrspace(1) %ptr3, align 16
  ret void
}
