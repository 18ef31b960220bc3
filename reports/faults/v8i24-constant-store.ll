; A constant `<8 x i24>` is stored with four bytes for each element, so the last two are lost.
; ldsmith check reports/faults/v8i24-constant-store.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-9fe96fea
; impact: medium

define amdgpu_kernel void @f(ptr addrspace(1) %out) {
  store <8 x i24> <i24 1, i24 2, i24 3, i24 4, i24 5, i24 6, i24 7, i24 8>, ptr addrspace(1) %out, align 32
  ret void
}
