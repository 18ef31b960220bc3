; A clause that loads both halves of a VGPR is bundled as if it read that register from outside, where it is undefined.
; ldsmith check reports/faults/d16-clause-undefined-register.ll --mcpu=gfx1100 --mtriple=amdgcn-- -O2 -verify-machineinstrs
; public report: https://github.com/llvm/llvm-project/pull/201004
; id: crash-5d61c579
; impact: low

define amdgpu_kernel void @bytes_709(ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7) {
  %v3 = load <4 x i16>, ptr addrspace(1) %ptr7, align 2
  store <4 x i16> %v3, ptr addrspace(1) %ptr6, align 4
  ret void
}
