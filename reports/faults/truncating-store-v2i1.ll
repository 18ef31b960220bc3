; A store of `<2 x i32>` truncated to `<2 x i1>` becomes a store of a vector as one byte, which cannot be selected.
; ldsmith check reports/faults/truncating-store-v2i1.ll --mcpu=gfx1100 --mtriple=amdgcn-- -O2
; no public report found
; also seen as: crash-d035d3e8
; id: crash-6a66c00a
; impact: high

define amdgpu_kernel void @i1_5728(ptr addrspace(1) %ptr3, <2 x i32> %arg0) {
  %v9 = trunc <2 x i32> %arg0 to <2 x i1>
  store <2 x i1> %v9, ptr addrspace(1) %ptr3, align 1
  ret void
}
