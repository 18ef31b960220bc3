; A 16-bit `G_CONSTANT_FOLD_BARRIER`, from a `bitcast` of a constant, is not legalized.
; ldsmith check reports/faults/gisel-true16-constant-fold-barrier.ll --mcpu=gfx1153 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel
; no public report found
; id: crash-b06583b7
; impact: low

define amdgpu_kernel void @halves_8719(ptr addrspace(1) %ptr3) {
  %v7 = bitcast i16 255 to half
  store half %v7, ptr addrspace(1) %ptr3, align 4
  ret void
}
