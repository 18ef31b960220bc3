; Instruction selection runs out of time or memory on an `insertelement` into `<6 x i16>` at a variable index.
; ldsmith check reports/faults/r600-v6i16-insert-hang.ll --mcpu=redwood --mtriple=r600-- -O1
; no public report found
; id: hang-e1b9a6fb
; impact: low

define amdgpu_kernel void @i1_349(i32 %arg2, ptr addrspace(1) %ptr2, i16 %arg0, <6 x i16> %arg3) {
  %v7 = and i32 %arg2, 3
  %v8 = insertelement <6 x i16> %arg3, i16 %arg0, i32 %v7
  store <6 x i16> %v8, ptr addrspace(1) %ptr2, align 16
  ret void
}
