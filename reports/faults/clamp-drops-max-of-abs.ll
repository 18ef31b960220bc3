; `maxnum(x, fabs(x))` is taken for `x` when its clamp is folded into the instruction that gives `x`.
; ldsmith check reports/faults/clamp-drops-max-of-abs.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/224517
; id: value-abfda211
; impact: high

define amdgpu_kernel void @f(ptr addrspace(1) %ptr1, half %arg0) {
  %v2 = call half @llvm.trunc.f16(half %arg0)
  %v3 = call half @llvm.fabs.f16(half %v2)
  %v4 = call half @llvm.maxnum.f16(half %v2, half %v3)
  %v5 = call half @llvm.amdgcn.fmed3.f16(half %v4, half 1.0, half 0.0)
  store half %v5, ptr addrspace(1) %ptr1, align 2
  ret void
}

declare half @llvm.amdgcn.fmed3.f16(half, half, half)
declare half @llvm.fabs.f16(half)
declare half @llvm.maxnum.f16(half, half)
declare half @llvm.trunc.f16(half)
