; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-ce8b9d01.ll --mcpu=cedar --mtriple=r600-- -O2
; wrong from the pass 'Unnamed pass: implement Pass::getPassName()' on
; also fails with -O1, -O3, redwood, cayman

define amdgpu_kernel void @lds_17240(<4 x i8> %arg1, ptr addrspace(1) %ptr2, <2 x i16> %arg0) {
  %v5 = bitcast <2 x i16> %arg0 to <4 x i8>
  %v6 = and <4 x i8> %v5, %arg1
  store <4 x i8> %v6, ptr addrspace(1) %ptr2, align 4
  ret void
}
