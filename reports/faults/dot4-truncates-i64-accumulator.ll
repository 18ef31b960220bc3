; A 64-bit sum of byte products becomes a 32-bit `v_dot4`, and the accumulator loses its upper half.
; ldsmith check reports/faults/dot4-truncates-i64-accumulator.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/216015
; id: value-9215862a
; impact: high

define amdgpu_kernel void @dot4_4797(i8 %arg0, i8 %arg1, i64 %arg2, i8 %arg4, i8 %arg5, ptr addrspace(1) %ptr0) {
  %v6 = sext i8 %arg5 to i64
  %v9 = sext i8 %arg4 to i64
  %v10 = mul i64 %v6, %v9
  %v24 = sext i8 %arg1 to i64
  %v27 = sext i8 %arg0 to i64
  %v28 = mul i64 %v24, %v27
  %v35 = add i64 %arg2, %v10
  %v36 = add i64 %v35, %v28
  store i64 %v36, ptr addrspace(1) %ptr0, align 4
  ret void
}
