; The assembly printer segfaults on a kernel with an `extractelement` from `<2 x i8>` at a variable index.
; ldsmith check reports/faults/r600-asm-printer-segfault.ll --mcpu=turks --mtriple=r600-- -O0
; no public report found
; id: crash-7c5f595c
; impact: low

define amdgpu_kernel void @f(i32 %arg0, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, i16 %arg1, ptr addrspace(3) %ptr4, i16 %arg2) {
  %v1 = load i16, ptr addrspace(3) %ptr4, align 4
  %v9 = bitcast i16 %arg1 to <2 x i8>
  %v10 = and i32 %arg0, 1
  %v11 = extractelement <2 x i8> %v9, i32 %v10
  %v12 = call i32 @llvm.r600.read.tidig.x()
  %p1 = getelementptr [2 x i8], ptr addrspace(1) %ptr3, i32 %v12
  store i16 %v1, ptr addrspace(1) %p1, align 2
  store i16 %arg2, ptr addrspace(1) %ptr2, align 4
  store i8 %v11, ptr addrspace(1) %ptr0, align 2
  ret void
}

declare i32 @llvm.r600.read.tidig.x()
