; A `G_MERGE_VALUES` of two 16-bit SGPR values cannot be selected for a store of `<3 x i8>`.
; ldsmith check reports/faults/gisel-true16-merge.ll --mcpu=gfx1152 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/200082
; id: crash-425f20b9
; impact: low

define amdgpu_kernel void @i1_82(ptr addrspace(1) %ptr2, <3 x i8> %arg0) {
  store <3 x i8> %arg0, ptr addrspace(1) %ptr2, align 4
  ret void
}
