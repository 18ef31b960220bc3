; A load of `i1` from `addrspace(6)` ends in an illegal copy from a VGPR to an SGPR.
; ldsmith check reports/faults/constant32-byte-load-illegal-copy.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/168976
; id: crash-5fca9d30
; impact: high

define amdgpu_kernel void @i1_3318(ptr addrspace(6) align 1 %ptr0, ptr addrspace(1) %ptr2) {
  %v0 = load i1, ptr addrspace(6) %ptr0, align 1
  store i1 %v0, ptr addrspace(1) %ptr2, align 1
  ret void
}
