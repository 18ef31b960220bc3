; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @buffer_21992(ptr addrspace(3) %ptr4, i64 %arg1, ptr addrspace(3) %ptr0, ptr addrspace(1) %ptr1, i32 %arg3) {
  store i32 %arg3, ptr addrspace(3) %ptr0, align 4
  %p19 = addrspacecast ptr addrspace(3) %ptr4 to ptr
  %p20 = getelementptr i8, ptr %p19, i64 4092
  %v21 = load i32, ptr %p20, align 4
  %v22 = zext i32 %v21 to i64
  %v25 = or i64 %v22, %arg1
  store i64 %v25, ptr addrspace(1) %ptr1, align 16
  ret void
}
