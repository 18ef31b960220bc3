; A `G_TRUNC` to one bit cannot be selected in an `and` of `<7 x i1>`.
; ldsmith check reports/faults/gisel-true16-trunc-to-i1.ll --mcpu=gfx1101 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: crash-5c6fb4af
; impact: low

define amdgpu_kernel void @i1_394(<7 x i1> %arg1, ptr addrspace(3) %ptr1, ptr addrspace(1) %ptr2) {
  %v3 = load <7 x i1>, ptr addrspace(1) %ptr2, align 1
  %v4 = and <7 x i1> %v3, %arg1
  store <7 x i1> %v4, ptr addrspace(3) %ptr1, align 1
  ret void
}
