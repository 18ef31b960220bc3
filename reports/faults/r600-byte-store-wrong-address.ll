; A byte store of an element of a shifted `<2 x i8>` becomes two 16-bit stores near a quarter of its address.
; ldsmith check reports/faults/r600-byte-store-wrong-address.ll --mcpu=cayman --mtriple=r600-- -O1
; no public report found
; id: value-503a7793
; impact: low

define amdgpu_kernel void @lds_7101(ptr addrspace(1) %ptr1, <2 x i8> %arg0) {
  %v6 = lshr <2 x i8> %arg0, <i8 7, i8 7>
  %v7 = extractelement <2 x i8> %v6, i32 0
  %v8 = ashr i8 %v7, 3
  store i8 %v8, ptr addrspace(1) %ptr1, align 2
  ret void
}
