; A `G_BITCAST` from 32 to 24 bits is not legalized in a kernel with a `phi` of `<2 x i24>`.
; ldsmith check reports/faults/gisel-v2i24-bitcast.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: crash-97ce3d00
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr4, i1 %arg0, ptr addrspace(1) %ptr2) {
head:
  %v1 = load <2 x i24>, ptr addrspace(1) %ptr2, align 8
  br i1 %arg0, label %then, label %join
then:
  %v8 = load <2 x i24>, ptr addrspace(1) %ptr4, align 8
  br label %join
join:
  %v9 = phi <2 x i24> [ %v1, %head ], [ %v8, %then ]
  store <2 x i24> %v9, ptr addrspace(1) %ptr1, align 8
  ret void
}
