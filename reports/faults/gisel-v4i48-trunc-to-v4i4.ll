; A `G_ZEXT` or `G_ANYEXT` to 16 bits is not legalized when `<4 x i48>` is truncated to `<4 x i4>` or `<4 x i5>`.
; ldsmith check reports/faults/gisel-v4i48-trunc-to-v4i4.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2 --global-isel
; no public report found
; id: crash-f7931366
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr0, <4 x i48> %arg1) {
  %v5 = trunc <4 x i48> %arg1 to <4 x i4>
  store <4 x i4> %v5, ptr addrspace(1) %ptr0, align 2
  ret void
}
