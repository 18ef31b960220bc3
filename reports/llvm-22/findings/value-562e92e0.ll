; miscompile (stray-access) in LLVM 22.1.8: it writes bytes that the IR does not write
; ldsmith check reports/llvm-22/findings/value-562e92e0.ll --mcpu=caicos --mtriple=r600-- -O2
; wrong from the pass 'Unnamed pass: implement Pass::getPassName()' on
; also fails with -O1, -O3, redwood, cayman

define amdgpu_kernel void @i1_2240(<5 x i1> %arg0, ptr addrspace(1) %ptr3) {
  %v0 = bitcast <5 x i1> %arg0 to i5
  store i5 %v0, ptr addrspace(1) %ptr3, align 1
  ret void
}
