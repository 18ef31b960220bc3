; An `insertelement` into `<2 x i64>` at a variable index uses one compare for both elements, so it replaces both or neither.
; ldsmith check reports/faults/insertelement-one-compare-for-both.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O1
; no public report found
; id: value-40af9535
; impact: high

define amdgpu_kernel void @access_14112(i32 %arg2, ptr addrspace(1) %ptr2, i64 %arg0, <2 x i64> %arg1) {
  %v13 = and i32 %arg2, 1
  %v14 = insertelement <2 x i64> %arg1, i64 %arg0, i32 %v13
  store <2 x i64> %v14, ptr addrspace(1) %ptr2, align 64
  ret void
}
