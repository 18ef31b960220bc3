; A misaligned load that is volatile, feeds a volatile store or is compiled at `-O0` is emitted whole although unaligned mode is off.
; ldsmith check reports/faults/misaligned-volatile-not-split.ll --mcpu=gfx906 --mtriple=amdgcn-- -O2
; no public report found
; id: addressing-6dc98977
; impact: low

define amdgpu_kernel void @private_952(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v4 = load i16, ptr addrspace(1) %ptr4, align 1
  store volatile i16 %v4, ptr addrspace(1) %ptr3, align 2
  ret void
}
