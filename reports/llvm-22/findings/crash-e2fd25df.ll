; crash in LLVM 22.1.8: Cannot select: v4i32 = insert_subvector Constant:i32<0> in pass 'Unnamed pass: implement Pass::getPassName()'
; ldsmith check reports/llvm-22/findings/crash-e2fd25df.ll --mcpu=sumo --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, rv770, redwood, cayman

define amdgpu_kernel void @i1_1582(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, <4 x i1> %arg0) {
  %v3 = sext <4 x i1> %arg0 to <4 x i64>
  %v4 = load i64, ptr addrspace(1) %ptr3, align 4
  %v5 = insertelement <4 x i64> %v3, i64 %v4, i32 2
  store <4 x i64> %v5, ptr addrspace(1) %ptr1, align 4
  ret void
}
