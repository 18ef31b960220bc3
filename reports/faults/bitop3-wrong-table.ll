; Logic that uses one intermediate value twice becomes a `v_bitop3_b32` with the wrong truth table.
; ldsmith check reports/faults/bitop3-wrong-table.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/198419
; id: value-b4b80f70
; impact: medium

define amdgpu_kernel void @logic_2765(ptr addrspace(1) %ptr2, <2 x i16> %arg0, <2 x i16> %arg1) {
entry:
  %v7 = and <2 x i16> %arg1, <i16 28675, i16 -17>
  %v12 = xor <2 x i16> %arg1, %v7
  %v13 = or <2 x i16> %v12, %arg0
  %v14 = xor <2 x i16> %v13, %v12
  store <2 x i16> %v14, ptr addrspace(1) %ptr2, align 16
  ret void
}
