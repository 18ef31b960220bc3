; miscompile (encoding) in LLVM 22.1.8: the program has no end, and its clauses are not at their addresses; read in order, its clauses are proved
; ldsmith check cases/encoding-65d8397a.ll --mcpu=redwood --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, cayman

define amdgpu_kernel void @i1_16931(ptr addrspace(3) %ptr1, <1 x i32> %arg0) {
  store <1 x i32> %arg0, ptr addrspace(3) %ptr1, align 4
  ret void
}
