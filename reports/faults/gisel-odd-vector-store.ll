; A store of `<48 x i1>` is not legalized, nor one of `<16 x i7>` or `<5 x i65>`.
; ldsmith check reports/faults/gisel-odd-vector-store.ll --mcpu=gfx90c --mtriple=amdgcn-amd-amdhsa -O1 --global-isel
; no public report found
; id: crash-4080a631
; impact: low

define amdgpu_kernel void @i1_787(ptr addrspace(1) %ptr2, <48 x i1> %arg0) {
  store <48 x i1> %arg0, ptr addrspace(1) %ptr2, align 16
  ret void
}
