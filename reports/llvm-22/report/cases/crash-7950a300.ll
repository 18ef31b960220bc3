; crash in LLVM 22.1.8: segmentation fault in pass 'Unnamed pass: implement Pass::getPassName()'
; ldsmith check cases/crash-7950a300.ll --mcpu=barts --mtriple=r600-- -O2
; also fails with -O1, -O3, rv770, redwood, cayman

define amdgpu_kernel void @lds_17765(ptr addrspace(1) %ptr0, <6 x i8> %arg1, ptr addrspace(1) %ptr3) {
  %v3 = load <3 x i16>, ptr addrspace(1) %ptr3, align 4
  %v6 = bitcast <3 x i16> %v3 to <6 x i8>
  %v9 = sub <6 x i8> %v6, %arg1
  store <6 x i8> %v9, ptr addrspace(1) %ptr0, align 8
  ret void
}
