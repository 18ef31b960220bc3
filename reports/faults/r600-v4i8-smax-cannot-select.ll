; A `ValueType:i8` node cannot be selected in an `smax` of `<4 x i8>`.
; ldsmith check reports/faults/r600-v4i8-smax-cannot-select.ll --mcpu=redwood --mtriple=r600-- -O0
; no public report found
; id: crash-3dc60df3
; impact: low

define amdgpu_kernel void @lds_10642(ptr addrspace(3) %ptr3, ptr addrspace(1) %ptr5, <4 x i8> %arg0, ptr addrspace(3) %ptr6) {
  store <4 x i8> <i8 -1, i8 2, i8 0, i8 -1>, ptr addrspace(3) %ptr6, align 4
  %v11 = load <4 x i8>, ptr addrspace(1) %ptr5, align 4
  %v12 = call <4 x i8> @llvm.smax.v4i8(<4 x i8> %arg0, <4 x i8> %v11)
  store <4 x i8> %v12, ptr addrspace(3) %ptr3, align 4
  ret void
}

declare <4 x i8> @llvm.smax.v4i8(<4 x i8>, <4 x i8>)
