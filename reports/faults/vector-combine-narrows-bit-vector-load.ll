; VectorCombine narrows a load of `<3 x i1>` to `<1 x i1>`, whose padding is taken to be zero but holds the other elements.
; ldsmith check reports/faults/vector-combine-narrows-bit-vector-load.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --opt
; no public report found
; id: value-9ac71e6d
; impact: high

define amdgpu_kernel void @i1_44448(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2) {
  %v1 = load <3 x i1>, ptr addrspace(1) %ptr2, align 1
  %v2 = zext <3 x i1> %v1 to <3 x i32>
  %v3 = extractelement <3 x i32> %v2, i32 0
  %v4 = bitcast i32 %v3 to <32 x i1>
  store <32 x i1> %v4, ptr addrspace(1) %ptr1, align 4
  ret void
}
