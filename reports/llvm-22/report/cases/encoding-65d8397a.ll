; miscompile (encoding) in LLVM 22.1.8: the program has no end, and its clauses are not at their addresses; read in order, its clauses are proved
; ldsmith check cases/encoding-65d8397a.ll --mcpu=cypress --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, redwood, cayman

define amdgpu_kernel void @i1_61(ptr addrspace(3) %ptr2, <2 x i8> %arg0) {
  store <2 x i8> %arg0, ptr addrspace(3) %ptr2, align 2
  ret void
}
