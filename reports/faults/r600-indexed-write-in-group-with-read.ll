; A write through AR shares a group with reads of registers that it may write, so an `insertelement` is lost.
; ldsmith check reports/faults/r600-indexed-write-in-group-with-read.ll --mcpu=cayman --mtriple=r600-- -O1
; no public report found
; id: value-4cb45e53
; impact: low

define amdgpu_kernel void @i1_17924(i32 %arg1, ptr addrspace(3) %ptr1, i32 %arg0, <16 x i32> %arg2) {
  %v4 = and i32 %arg1, 15
  %v5 = insertelement <16 x i32> %arg2, i32 %arg0, i32 %v4
  store <16 x i32> %v5, ptr addrspace(3) %ptr1, align 64
  ret void
}
