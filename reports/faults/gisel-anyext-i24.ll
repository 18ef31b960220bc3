; A G_ANYEXT from 24 bits is not legalized in a trunc of <16 x i24>.
; ldsmith check reports/faults/gisel-anyext-i24.ll --mcpu=gfx1103 --mtriple=amdgcn-- -O2 --global-isel
; no public report found

define amdgpu_kernel void @access_8298(ptr addrspace(1) %ptr0, <16 x i24> %arg1) {
  %v2 = trunc <16 x i24> %arg1 to <16 x i8>
  store <16 x i8> %v2, ptr addrspace(1) %ptr0, align 1
  ret void
}
