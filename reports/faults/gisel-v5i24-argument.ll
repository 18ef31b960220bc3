; A `<5 x i24>` argument is read as if each element took four bytes.
; ldsmith check reports/faults/gisel-v5i24-argument.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: value-2e438d0d
; impact: low

define amdgpu_kernel void @access_6269(<5 x i24> %arg1, ptr addrspace(1) %ptr1) {
  store <5 x i24> %arg1, ptr addrspace(1) %ptr1, align 2
  ret void
}
