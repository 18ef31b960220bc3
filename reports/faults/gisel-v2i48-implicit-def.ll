; A `G_IMPLICIT_DEF` of `<2 x i48>`, for a `phi`, is not legalized.
; ldsmith check reports/faults/gisel-v2i48-implicit-def.ll --mcpu=gfx703 --mtriple=amdgcn-- -O0 --global-isel
; no public report found
; id: crash-b33fdcca
; impact: low

define amdgpu_kernel void @branch_22655(i1 %arg1, <2 x i48> %arg3, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, <2 x i48> %arg0) {
head:
  br i1 %arg1, label %then, label %else
then:
  %v5 = load <2 x i48>, ptr addrspace(1) %ptr3, align 16
  br label %join
else:
  %v6 = and <2 x i48> %arg0, %arg3
  br label %join
join:
  %v7 = phi <2 x i48> [ %v5, %then ], [ %v6, %else ]
  store <2 x i48> %v7, ptr addrspace(1) %ptr1, align 4
  ret void
}
