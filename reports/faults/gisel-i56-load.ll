; A load of `i56` leaves a 24-bit load into 64 bits, which is not legalized.
; ldsmith check reports/faults/gisel-i56-load.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O3 --global-isel
; no public report found
; id: crash-0114642a
; impact: low

define amdgpu_kernel void @branch_1433(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr0) {
head:
  %v15 = load i56, ptr addrspace(1) %ptr3, align 4
  store i56 %v15, ptr addrspace(1) %ptr0, align 4
  ret void
}
