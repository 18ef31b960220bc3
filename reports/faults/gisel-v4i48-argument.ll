; Only 16 of the 24 bytes of a `<4 x i48>` argument are loaded.
; ldsmith check reports/faults/gisel-v4i48-argument.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: value-2e438d0d
; impact: low

define amdgpu_kernel void @access_15306(<4 x i48> %arg1, ptr addrspace(1) %ptr1) {
  store <4 x i48> %arg1, ptr addrspace(1) %ptr1, align 4
  ret void
}
