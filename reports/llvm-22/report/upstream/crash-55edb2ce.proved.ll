; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @branch_8638(i1 %arg1, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr7) {
head:
  %v2 = load <7 x i64>, ptr addrspace(1) %ptr7, align 4
  br i1 %arg1, label %then, label %join
then:
  %v11 = load <7 x i64>, ptr addrspace(1) %ptr5, align 16
  br label %join
join:
  %v12 = phi <7 x i64> [ %v2, %head ], [ %v11, %then ]
  store <7 x i64> %v12, ptr addrspace(1) %ptr1, align 1
  ret void
}
