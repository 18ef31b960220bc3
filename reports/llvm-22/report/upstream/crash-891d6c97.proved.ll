; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @branch_16301(i1 %arg1, i32 %arg4, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) {
head:
  %v2 = load <4 x i24>, ptr addrspace(1) %ptr4, align 16
  br i1 %arg1, label %then, label %join
then:
  %v7 = load <4 x i24>, ptr addrspace(1) %ptr2, align 16
  br label %join
join:
  %v8 = phi <4 x i24> [ %v2, %head ], [ %v7, %then ]
  %v9 = and i32 %arg4, 3
  %v10 = extractelement <4 x i24> %v8, i32 %v9
  store i24 %v10, ptr addrspace(1) %ptr1, align 4
  ret void
}
