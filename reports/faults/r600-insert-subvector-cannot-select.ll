; An insert_subvector cannot be selected for an insertelement into <4 x i64>.
; ldsmith check reports/faults/r600-insert-subvector-cannot-select.ll --mcpu=cayman --mtriple=r600-- -O2
; no public report found

define amdgpu_kernel void @i1_1984(ptr addrspace(1) %ptr1, ptr addrspace(3) %ptr2, <4 x i1> %arg0) {
  %v5 = sext <4 x i1> %arg0 to <4 x i64>
  %v7 = load i64, ptr addrspace(3) %ptr2, align 8
  %v8 = insertelement <4 x i64> %v5, i64 %v7, i32 1
  store <4 x i64> %v8, ptr addrspace(1) %ptr1, align 4
  ret void
}
