; Finalize ISel segfaults on a volatile LDS load whose value is not needed.
; ldsmith check reports/faults/r600-unused-volatile-lds-load-segfault.ll --mcpu=cypress --mtriple=r600-- -O2
; no public report found
; id: crash-18ba3773
; impact: low

define amdgpu_kernel void @i1_4376(ptr addrspace(1) %ptr1, <8 x i16> %arg0, ptr addrspace(3) %ptr3) {
  %v2 = load volatile <8 x i1>, ptr addrspace(3) %ptr3, align 1
  %v6 = select <8 x i1> %v2, <8 x i16> %arg0, <8 x i16> %arg0
  store <8 x i16> %v6, ptr addrspace(1) %ptr1, align 16
  ret void
}
