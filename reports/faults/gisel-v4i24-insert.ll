; An `insertelement` into `<4 x i24>` is not legalized.
; ldsmith check reports/faults/gisel-v4i24-insert.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; also seen as: crash-42cac78f
; id: crash-c7983776
; impact: low

define amdgpu_kernel void @access_603(ptr addrspace(1) %ptr2, <4 x i24> %arg1) {
  %v6 = insertelement <4 x i24> %arg1, i24 1, i32 0
  store <4 x i24> %v6, ptr addrspace(1) %ptr2, align 2
  ret void
}
