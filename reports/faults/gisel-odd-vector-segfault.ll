; A store of `<8 x i24>` segfaults in the legalizer; with other vectors of `i24` or `i40` the failure varies from run to run.
; ldsmith check reports/faults/gisel-odd-vector-segfault.ll --mcpu=gfx702 --mtriple=amdgcn-amd-amdhsa -O0 --global-isel
; no public report found
; also seen as: crash-804932d4
; id: crash-eddab1ab
; impact: low

define amdgpu_kernel void @branch_135(ptr addrspace(1) %ptr5, <8 x i24> %arg2) {
head:
  store <8 x i24> %arg2, ptr addrspace(1) %ptr5, align 4
  ret void
}
