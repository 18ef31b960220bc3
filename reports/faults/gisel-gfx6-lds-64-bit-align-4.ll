; A 64-bit LDS store or load that is aligned to 4 bytes cannot be selected.
; ldsmith check reports/faults/gisel-gfx6-lds-64-bit-align-4.ll --mcpu=gfx600 --mtriple=amdgcn-- -O3 --global-isel
; no public report found
; id: crash-8e4867c7
; impact: low

define amdgpu_kernel void @lds_894(ptr addrspace(3) %ptr3, <2 x i32> %arg0) {
  store <2 x i32> %arg0, ptr addrspace(3) %ptr3, align 4
  ret void
}
