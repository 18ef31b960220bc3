; A `ValueType:i1` node cannot be selected after an `insertelement` into `<8 x i1>` and a `sext`.
; ldsmith check reports/faults/r600-v8i1-insert-cannot-select.ll --mcpu=cypress --mtriple=r600-- -O0
; no public report found
; id: crash-7e676722
; impact: low

define amdgpu_kernel void @i1_9138(i32 %arg3, ptr addrspace(3) %ptr0, i1 %arg1, <8 x i1> %arg0) {
  %v8 = and i32 %arg3, 7
  %v9 = insertelement <8 x i1> %arg0, i1 %arg1, i32 %v8
  %v10 = sext <8 x i1> %v9 to <8 x i16>
  store <8 x i16> %v10, ptr addrspace(3) %ptr0, align 16
  ret void
}
