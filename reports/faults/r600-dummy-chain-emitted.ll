; An LDS store of `<3 x i16>` leaves a `DUMMY_CHAIN`, which cannot be encoded.
; ldsmith check reports/faults/r600-dummy-chain-emitted.ll --mcpu=cayman --mtriple=r600-- -O0
; no public report found
; id: crash-809e5b18
; impact: low

define amdgpu_kernel void @lds_2810(ptr addrspace(3) %ptr0) {
  store <3 x i16> <i16 25108, i16 25108, i16 25108>, ptr addrspace(3) %ptr0, align 8
  ret void
}
