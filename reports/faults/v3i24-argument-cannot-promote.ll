; Type legalization cannot promote an operand when a `<3 x i24>` argument is extended.
; ldsmith check reports/faults/v3i24-argument-cannot-promote.ll --mcpu=gfx1102 --mtriple=amdgcn-amd-amdhsa -O3
; no public report found
; also seen as: crash-ba6b34c4
; id: crash-8f6f6d84
; impact: medium

define amdgpu_kernel void @access_17932(ptr addrspace(1) %ptr3, <3 x i24> %arg2) {
  %v11 = zext <3 x i24> %arg2 to <3 x i32>
  store <3 x i32> %v11, ptr addrspace(1) %ptr3, align 4
  ret void
}
