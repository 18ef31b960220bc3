; crash (hang) in LLVM 22.1.8: no result after 3s in pass 'Unnamed pass: implement Pass::getPassName()'; --compile-timeout sets the limit
; ldsmith check cases/hang-e1b9a6fb.ll --mcpu=redwood --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, cayman

define amdgpu_kernel void @lds_2747(ptr addrspace(1) %ptr4, <3 x i16> %arg2) {
  %v13 = bitcast <3 x i16> %arg2 to <6 x i8>
  %v14 = zext <6 x i8> %v13 to <6 x i16>
  store <6 x i16> %v14, ptr addrspace(1) %ptr4, align 4
  ret void
}
