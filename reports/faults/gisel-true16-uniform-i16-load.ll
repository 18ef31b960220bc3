; A uniform load of `i16` that is aligned to 16 bytes cannot be selected.
; ldsmith check reports/faults/gisel-true16-uniform-i16-load.ll --mcpu=gfx1102 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: crash-0d61c272
; impact: low

define amdgpu_kernel void @halves_831(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr7) {
  %v7 = load i16, ptr addrspace(1) %ptr0, align 16
  store i16 %v7, ptr addrspace(1) %ptr7, align 4
  ret void
}
