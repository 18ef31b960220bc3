; miscompile (padding) in LLVM 22.1.8: it sets padding bits that LLVM's loads take to be zero
; ldsmith check reports/llvm-22/findings/padding-346fad20.ll --mcpu=turks --mtriple=r600-- -O1
; also fails with -O2, -O3, redwood, cayman; proved with -O0

define amdgpu_kernel void @i1_11710(<6 x i1> %arg0, ptr addrspace(1) %ptr0, i6 %arg1) {
  %v0 = bitcast <6 x i1> %arg0 to i6
  %v3 = and i6 %v0, %arg1
  %v4 = trunc i6 %v3 to i1
  store i1 %v4, ptr addrspace(1) %ptr0, align 1
  ret void
}
