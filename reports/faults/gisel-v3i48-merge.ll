; A `G_MERGE_VALUES` of one 32-bit value into 40 or 48 bits is not legalized in a copy of `<3 x i48>` or with a `phi` of `<4 x i40>`.
; ldsmith check reports/faults/gisel-v3i48-merge.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel
; no public report found
; id: crash-4ec831c9
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr4) {
head:
  %v2 = load <3 x i48>, ptr addrspace(1) %ptr4, align 32
  store <3 x i48> %v2, ptr addrspace(1) %ptr1, align 32
  ret void
}
