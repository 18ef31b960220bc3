; A kernel whose last store is to LDS is not laid out and has no `CF_END`.
; ldsmith check reports/faults/r600-program-without-end.ll --mcpu=barts --mtriple=r600-- -O2
; no public report found
; id: encoding-65d8397a
; impact: low

define amdgpu_kernel void @lds_1542(ptr addrspace(3) %ptr0, float %arg1) {
  store float %arg1, ptr addrspace(3) %ptr0, align 4
  ret void
}
