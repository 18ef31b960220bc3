; A volatile load of `<5 x i96>` reads 96 bytes, where its alignment covers 64.
; ldsmith check reports/faults/gisel-v5i96-load-widened.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O3 --global-isel
; no public report found
; id: value-91ff4e6d
; impact: low

define amdgpu_kernel void @access_91418(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2) {
  %v11 = load volatile <5 x i96>, ptr addrspace(1) %ptr2, align 64
  store <5 x i96> %v11, ptr addrspace(1) %ptr0, align 4
  ret void
}
