; Type legalization cannot promote an operand when a `<1 x i16>` is shuffled out of an argument.
; ldsmith check reports/faults/r600-v1i16-cannot-promote.ll --mcpu=redwood --mtriple=r600-- -O0
; no public report found
; id: crash-9a1df636
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr1, <4 x i16> %arg0) {
  %v6 = shufflevector <4 x i16> %arg0, <4 x i16> %arg0, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v7 = shufflevector <4 x i16> %v6, <4 x i16> %v6, <1 x i32> <i32 2>
  store <1 x i16> %v7, ptr addrspace(1) %ptr1, align 2
  ret void
}
