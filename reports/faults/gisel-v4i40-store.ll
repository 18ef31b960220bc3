; A store of `<4 x i40>` puts its elements four bytes apart, not five.
; ldsmith check reports/faults/gisel-v4i40-store.ll --mcpu=gfx1030 --mtriple=amdgcn-amd-amdhsa -O3 --global-isel
; no public report found
; id: value-f2577b9e
; impact: low

define amdgpu_kernel void @f(<4 x i16> %arg1, ptr addrspace(1) %ptr2) {
  %v7 = zext <4 x i16> %arg1 to <4 x i40>
  store <4 x i40> %v7, ptr addrspace(1) %ptr2, align 128
  ret void
}
