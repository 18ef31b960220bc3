; The legalizer does not finish on a store of an `i65` argument.
; ldsmith check reports/faults/gisel-gfx6-i65-legalizer-hang.ll --mcpu=gfx602 --mtriple=amdgcn-- -O1 --global-isel
; no public report found
; id: hang-9f71d7da
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr3, i65 %arg0) {
  store i65 %arg0, ptr addrspace(1) %ptr3, align 64
  ret void
}
