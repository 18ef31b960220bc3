; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @dot4_957(ptr addrspace(1) %ptr3, i8 %arg0, i8 %arg1, i8 %arg2, i8 %arg3, i32 %arg4) {
  %v10 = zext i8 %arg3 to i32
  %v12 = zext i8 %arg2 to i32
  %v13 = mul i32 %v10, %v12
  %v15 = zext i8 %arg1 to i32
  %v17 = zext i8 %arg0 to i32
  %v18 = mul i32 %v17, %v15
  %v24 = or i32 %arg4, %v13
  %v25 = add i32 %v18, %v24
  store i32 %v25, ptr addrspace(1) %ptr3, align 4
  ret void
}
