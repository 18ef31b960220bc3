; A `bitcast` of a `phi` of `<8 x i24>` to `<12 x i16>` leaves a `G_BUILD_VECTOR` of one element, which is not legalized.
; ldsmith check reports/faults/gisel-v1i16-build-vector.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O0 --global-isel
; no public report found
; id: crash-9572e3d7
; impact: low

define amdgpu_kernel void @f(i1 %arg1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr4) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v3 = load <8 x i24>, ptr addrspace(1) %ptr4, align 32
  br i1 %arg1, label %then, label %join
then:
  %v4 = load <8 x i24>, ptr addrspace(1) %ptr2, align 4
  br label %join
join:
  %v5 = phi <8 x i24> [ %v3, %head ], [ %v4, %then ]
  %v6 = bitcast <8 x i24> %v5 to <12 x i16>
  store <12 x i16> %v6, ptr addrspace(1) %ptr1, align 32
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
