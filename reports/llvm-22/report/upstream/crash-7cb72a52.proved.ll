; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @branch_2004(i1 %arg1, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr2) {
head:
  %v4 = load <2 x i24>, ptr addrspace(1) %ptr5, align 8
  br i1 %arg1, label %then, label %join
then:
  %v8 = load <2 x i24>, ptr addrspace(1) %ptr1, align 2
  br label %join
join:
  %v9 = phi <2 x i24> [ %v4, %head ], [ %v8, %then ]
  store <2 x i24> %v9, ptr addrspace(1) %ptr2, align 8
  ret void
}
