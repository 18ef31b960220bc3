; Expanding a copy after register allocation segfaults on a store of `<8 x i16>` truncated to `<8 x i12>`.
; ldsmith check reports/faults/gisel-v8i12-copy-segfault.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O0 --global-isel
; no public report found
; id: crash-6301a775
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr2, <8 x i16> %arg0) {
  %v9 = trunc <8 x i16> %arg0 to <8 x i12>
  store <8 x i12> %v9, ptr addrspace(1) %ptr2, align 64
  ret void
}
