; miscompile (encoding) in LLVM 22.1.8: the program has no end, and its clauses are not at their addresses; read in order, its clauses are proved
; ldsmith check reports/llvm-22/findings/encoding-f73bd3e0.ll --mcpu=sumo --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, redwood, cayman

define amdgpu_kernel void @i1_1348(ptr addrspace(3) %ptr0, <10 x i32> %arg1) {
  store <10 x i32> %arg1, ptr addrspace(3) %ptr0, align 16
  ret void
}
