; A negation is folded into the operands of `fmed3`, which changes the result when one is a NaN.
; ldsmith check reports/faults/fneg-into-fmed3.ll --mcpu=gfx1200 --mtriple=amdgcn-- -O2
; public report: https://github.com/llvm/llvm-project/pull/203827
; id: value-f1863785
; impact: medium

define amdgpu_kernel void @clamp_217(ptr addrspace(1) %ptr1, half %arg0, half %arg2) {
  %v5 = call half @llvm.amdgcn.fmed3.f16(half %arg0, half %arg2, half 1.0)
  %v6 = fneg half %v5
  store half %v6, ptr addrspace(1) %ptr1, align 1
  ret void
}

declare half @llvm.amdgcn.fmed3.f16(half, half, half)
