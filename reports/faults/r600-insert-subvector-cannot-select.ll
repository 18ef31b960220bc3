; An `insert_subvector` cannot be selected for a store of a `<11 x i16>` argument.
; ldsmith check reports/faults/r600-insert-subvector-cannot-select.ll --mcpu=cayman --mtriple=r600-- -O2
; no public report found
; id: crash-74f3fef9
; impact: low

define amdgpu_kernel void @i1_7171(ptr addrspace(1) %ptr3, <11 x i16> %arg0) {
  store <11 x i16> %arg0, ptr addrspace(1) %ptr3, align 4
  ret void
}
