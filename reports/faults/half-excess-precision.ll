; `half` is held as `float`, so arithmetic is not rounded between operations and a `select` quiets a signalling NaN.
; ldsmith check reports/faults/half-excess-precision.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2
; public report: https://github.com/llvm/llvm-project/pull/175149
; id: value-1ef4e143
; impact: low

define amdgpu_kernel void @clamp_4289(ptr addrspace(1) %ptr4, half %arg1, half %arg2, half %arg3) {
  %v4 = fadd half %arg3, %arg2
  %v10 = fadd half %v4, %arg1
  store half %v10, ptr addrspace(1) %ptr4, align 4
  ret void
}
