; The legalizer does not finish on a store of `<4 x i16>` extended to `<4 x i48>`.
; ldsmith check reports/faults/gisel-v4i48-legalizer-hang.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: hang-654a5653
; impact: low

define amdgpu_kernel void @access_763(ptr addrspace(1) %ptr0, <4 x i16> %arg1) {
  %v11 = sext <4 x i16> %arg1 to <4 x i48>
  store <4 x i48> %v11, ptr addrspace(1) %ptr0, align 8
  ret void
}
