; A `<3 x i1>` kernel argument is read as three bytes, not as three bits; with `<5 x i1>` the read reaches the next argument.
; ldsmith check reports/faults/r600-v3i1-argument-read-as-bytes.ll --mcpu=cypress --mtriple=r600-- -O2
; no public report found
; id: value-243d4f93
; impact: low

define amdgpu_kernel void @i1_3532(<3 x i1> %arg0, ptr addrspace(1) %ptr0) {
  store <3 x i1> %arg0, ptr addrspace(1) %ptr0, align 1
  ret void
}
