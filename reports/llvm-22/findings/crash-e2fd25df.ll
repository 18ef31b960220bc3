; crash in LLVM 22.1.8: Cannot select: v4i32 = insert_subvector undef:v4i32, Constant:i32<0> in pass 'Unnamed pass: implement Pass::getPassName()'
; ldsmith check reports/llvm-22/findings/crash-e2fd25df.ll --mcpu=turks --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, rv770, redwood, cayman

define amdgpu_kernel void @i1_331(<11 x i16> %arg1, ptr addrspace(1) %ptr1) {
  store <11 x i16> %arg1, ptr addrspace(1) %ptr1, align 4
  ret void
}
