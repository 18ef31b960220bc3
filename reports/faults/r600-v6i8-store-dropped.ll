; A store of `<6 x i8>` after an `insertelement` at a variable index is dropped, and the kernel is empty.
; ldsmith check reports/faults/r600-v6i8-store-dropped.ll --mcpu=cayman --mtriple=r600-- -O2
; no public report found
; id: value-4cb45e53
; impact: low

define amdgpu_kernel void @i1_7496(i8 %arg1, ptr addrspace(1) %ptr1, <6 x i8> %arg0) {
  %v0 = call i32 @llvm.r600.read.tidig.x()
  %v5 = and i32 %v0, 3
  %v6 = insertelement <6 x i8> %arg0, i8 %arg1, i32 %v5
  store <6 x i8> %v6, ptr addrspace(1) %ptr1, align 4
  ret void
}

declare i32 @llvm.r600.read.tidig.x()
