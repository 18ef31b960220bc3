; An `i65` argument needs a `G_ZEXTLOAD` from 64 to 128 bits, which is not legalized; nor is a `G_SEXTLOAD` to 65 bits.
; ldsmith check reports/faults/gisel-i65-zextload.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/197648
; id: crash-c0917ea4
; impact: low

define amdgpu_kernel void @access_6516(ptr addrspace(1) %ptr0, i65 %arg1) {
  store i65 %arg1, ptr addrspace(1) %ptr0, align 4
  ret void
}
