; A store of `<8 x i16>` truncated to `<8 x i1>` cannot be selected.
; ldsmith check reports/faults/truncating-store-v8i1.ll --mcpu=gfx1036 --mtriple=amdgcn-amd-amdhsa -O1
; no public report found
; also seen as: crash-6609dfb4 crash-7c98aeeb
; id: crash-3c62e394
; impact: high

define amdgpu_kernel void @i1_614(ptr addrspace(1) %ptr2, <8 x i16> %arg0) {
  %v1 = trunc <8 x i16> %arg0 to <8 x i1>
  store <8 x i1> %v1, ptr addrspace(1) %ptr2, align 1
  ret void
}
