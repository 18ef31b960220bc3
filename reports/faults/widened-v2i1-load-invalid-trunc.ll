; Widening a constant load of `<2 x i1>` makes an invalid `trunc` from `i32` to the vector.
; ldsmith check reports/faults/widened-v2i1-load-invalid-trunc.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: crash-05a514f3
; impact: high

define amdgpu_kernel void @i1_251(ptr addrspace(4) align 4 %ptr0, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %p0 = getelementptr i8, ptr addrspace(4) %ptr0, i64 1
  %v1 = load <2 x i1>, ptr addrspace(4) %p0, align 1
  store <2 x i1> %v1, ptr addrspace(1) %ptr4, align 4
  ret void
}
