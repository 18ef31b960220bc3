; crash (hang) in LLVM 22.1.8: no result after 3s in pass 'Unnamed pass: implement Pass::getPassName()'
; ldsmith check reports/llvm-22/findings/hang-d6a41dc0.ll --mcpu=barts --mtriple=r600-- -O3
; also fails with -O0, -O1, -O2, redwood, cayman

define amdgpu_kernel void @lds_6571(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, i8 %arg1, ptr addrspace(3) %ptr3, ptr addrspace(1) %ptr5) {
  %v10 = load <3 x i16>, ptr addrspace(1) %ptr5, align 4
  %v20 = load <3 x i64>, ptr addrspace(3) %ptr3, align 32
  %v23 = bitcast <3 x i16> %v10 to <6 x i8>
  %v26 = insertelement <6 x i8> %v23, i8 %arg1, i32 2
  store <3 x i64> %v20, ptr addrspace(1) %ptr2, align 4
  store <6 x i8> %v26, ptr addrspace(1) %ptr0, align 32
  ret void
}
