; The metadata puts a buffer pointer that follows an 8-byte kernel argument at byte 16, and the code reads it from byte 32.
; ldsmith check reports/faults/buffer-pointer-argument-offset.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: abi-15766301
; impact: high

define amdgpu_kernel void @copy(ptr addrspace(1) %out, ptr addrspace(7) %in) {
  %value = load float, ptr addrspace(7) %in, align 4
  store float %value, ptr addrspace(1) %out, align 4
  ret void
}
