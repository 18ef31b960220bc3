; A `bitcast` of `<4 x i48>` to `<12 x i16>` leaves a `G_UNMERGE_VALUES` of 32 bits into three halves, which cannot be selected.
; ldsmith check reports/faults/gisel-v4i48-unmerge.ll --mcpu=gfx1151 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: crash-90026067
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr2, <4 x i48> %arg0) {
  %v1 = bitcast <4 x i48> %arg0 to <12 x i16>
  store <12 x i16> %v1, ptr addrspace(1) %ptr2, align 32
  ret void
}
