; A `seteq` node cannot be selected in a kernel with stores and a `select` of `<2 x i8>`.
; ldsmith check reports/faults/r600-seteq-cannot-select.ll --mcpu=turks --mtriple=r600-- -O2
; no public report found
; id: crash-94b4e782
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr3, <2 x i8> %arg1, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) {
  store <2 x i8> <i8 -51, i8 -51>, ptr addrspace(1) %ptr5, align 2
  store <2 x i8> <i8 8, i8 8>, ptr addrspace(1) %ptr4, align 2
  %v12 = load i1, ptr addrspace(1) %ptr3, align 1
  %v13 = select i1 %v12, <2 x i8> %arg1, <2 x i8> <i8 64, i8 64>
  store <2 x i8> %v13, ptr addrspace(1) %ptr0, align 4
  ret void
}
