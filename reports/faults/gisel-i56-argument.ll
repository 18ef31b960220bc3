; A store of an `i56` argument leaves a `G_EXTRACT` of 24 bits, which is not legalized.
; ldsmith check reports/faults/gisel-i56-argument.ll --mcpu=gfx702 --mtriple=amdgcn-amd-amdhsa -O3 --global-isel
; no public report found
; id: crash-0a1a8e15
; impact: low

define amdgpu_kernel void @access_21127(ptr %ptr3, i56 %arg0) {
  store i56 %arg0, ptr %ptr3, align 32
  ret void
}
