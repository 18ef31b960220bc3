; The half of a 64-bit `or` whose constant is -1 becomes a move of the other operand.
; ldsmith check reports/faults/gisel-or-minus-one-becomes-move.ll --mcpu=gfx906 --mtriple=amdgcn-- -O3 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/189655
; id: value-02503ac7
; impact: low

define amdgpu_kernel void @i1_13668(ptr addrspace(1) %ptr1, <11 x i64> %arg0) {
  %v5 = extractelement <11 x i64> %arg0, i32 8
  %v6 = or i64 %v5, -72056494526300161
  store i64 %v6, ptr addrspace(1) %ptr1, align 8
  ret void
}
