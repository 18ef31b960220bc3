; The assembly printer segfaults on a load of `<14 x i1>` from `addrspace(6)`.
; ldsmith check reports/faults/constant32-asm-printer-segfault.ll --mcpu=gfx703 --mtriple=amdgcn-amd-amdhsa -O0
; public report: https://github.com/llvm/llvm-project/pull/168976
; also seen as: crash-a3bfaf8b
; id: crash-beb170b0
; impact: low

define amdgpu_kernel void @i1_870(ptr addrspace(6) %ptr0, ptr addrspace(1) %ptr2) {
  %v2 = load <14 x i1>, ptr addrspace(6) %ptr0, align 4
  %v5 = xor <14 x i1> %v2, <i1 true, i1 true, i1 true, i1 false, i1 false, i1 false, i1 false, i1 true, i1 false, i1 false, i1 true, i1 true, i1 false, i1 true>
  store <14 x i1> %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}
