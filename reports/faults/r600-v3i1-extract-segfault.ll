; Register allocation segfaults on an `extractelement` from `<3 x i1>` at a variable index.
; ldsmith check reports/faults/r600-v3i1-extract-segfault.ll --mcpu=juniper --mtriple=r600-- -O2
; no public report found
; id: crash-442c2109
; impact: low

define amdgpu_kernel void @i1_25972(i32 %arg2, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) {
  %v3 = load <3 x i16>, ptr addrspace(1) %ptr4, align 4
  %v4 = trunc <3 x i16> %v3 to <3 x i1>
  %v10 = and i32 %arg2, 1
  %v11 = extractelement <3 x i1> %v4, i32 %v10
  store i1 %v11, ptr addrspace(1) %ptr2, align 1
  ret void
}
