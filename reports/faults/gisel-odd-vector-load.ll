; A load of `<2 x i33>` is not legalized.
; ldsmith check reports/faults/gisel-odd-vector-load.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: crash-f0aa3bbd
; impact: low

define amdgpu_kernel void @access_3894(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2) {
  %v6 = load <2 x i33>, ptr addrspace(1) %ptr2, align 2
  %v10 = sext <2 x i33> %v6 to <2 x i64>
  store <2 x i64> %v10, ptr addrspace(1) %ptr1, align 1
  ret void
}
