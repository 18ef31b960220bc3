; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @indices_8992(ptr addrspace(1) %ptr2, i32 %arg3, ptr addrspace(1) %ptr4) {
  %v3 = trunc i32 %arg3 to i16
  %v4 = add i16 %v3, 1
  %v5 = sext i16 %v4 to i64
  %p6 = getelementptr inbounds i64, ptr addrspace(1) %ptr2, i64 %v5
  %v7 = load i64, ptr addrspace(1) %p6, align 8
  store i64 %v7, ptr addrspace(1) %ptr4, align 16
  ret void
}
