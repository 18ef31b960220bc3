; Expanding a copy after register allocation segfaults on a comparison of `<4 x i16>`.
; ldsmith check reports/faults/gisel-true16-copy-segfault.ll --mcpu=gfx1150 --mtriple=amdgcn-- -O1 --global-isel
; no public report found
; id: crash-13be2f0e
; impact: low

define amdgpu_kernel void @i1_1459(<4 x i16> %arg0, <4 x i16> %arg1, ptr addrspace(1) %ptr0) {
  %v0 = icmp ne <4 x i16> %arg0, %arg1
  store <4 x i1> %v0, ptr addrspace(1) %ptr0, align 1
  ret void
}
