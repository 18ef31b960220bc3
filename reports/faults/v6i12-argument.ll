; A copy of a `<6 x i12>` argument takes elements from the wrong bytes and does not mask them.
; ldsmith check reports/faults/v6i12-argument.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O1
; no public report found
; id: value-d98248c1
; impact: medium

define amdgpu_kernel void @branch_32365(ptr addrspace(1) %ptr0, <6 x i12> %arg1) {
  store <6 x i12> %arg1, ptr addrspace(1) %ptr0, align 4
  ret void
}
