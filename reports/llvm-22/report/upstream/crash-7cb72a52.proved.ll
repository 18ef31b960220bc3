; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @branch_1505(ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7, i1 %arg0, ptr addrspace(1) %ptr8) {
head:
  %v3 = load <3 x i17>, ptr addrspace(1) %ptr8, align 1
  br i1 %arg0, label %then, label %join
then:
  %v10 = load <3 x i17>, ptr addrspace(1) %ptr7, align 8
  br label %join
join:
  %v11 = phi <3 x i17> [ %v3, %head ], [ %v10, %then ]
  store <3 x i17> %v11, ptr addrspace(1) %ptr6, align 8
  ret void
}
