; A load of `<3 x i8>`, or of another short vector, that is aligned to one byte uses a 16-bit load although unaligned mode is off.
; ldsmith check reports/faults/misaligned-v3i8-load.ll --mcpu=gfx902 --mtriple=amdgcn-- -O2
; no public report found
; id: addressing-a51051b2
; impact: low

define amdgpu_kernel void @dot4_2(ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6) {
  %v9 = load <3 x i8>, ptr addrspace(1) %ptr5, align 1
  store <3 x i8> %v9, ptr addrspace(1) %ptr6, align 4
  ret void
}
