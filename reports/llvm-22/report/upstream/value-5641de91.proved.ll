; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @indices_6374(ptr addrspace(1) noalias %ptr2, i32 %arg3, i32 %arg4, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v3 = add nuw i32 %arg3, 0
  %v4 = trunc i32 %v3 to i16
  %v5 = trunc i32 %arg4 to i16
  %v6 = add nsw i16 %v4, %v5
  %v7 = sext i16 %v6 to i64
  %p8 = getelementptr i16, ptr addrspace(1) %ptr2, i64 %v7
  %v9 = load i16, ptr addrspace(1) %p8, align 2
  store i16 %v9, ptr addrspace(1) %ptr4, align 16
  %v15 = add nuw i16 %v6, 1
  %p16 = getelementptr inbounds i16, ptr addrspace(1) %ptr2, i16 %v15
  %v17 = load i16, ptr addrspace(1) %p16, align 2
  store i16 %v17, ptr addrspace(1) %ptr3, align 16
  ret void
}
