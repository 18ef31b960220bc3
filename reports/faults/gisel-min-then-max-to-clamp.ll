; `maxnum(minnum(x, 1.0), 0.0)` becomes a clamp, which gives 0.0 for a NaN where 1.0 is due.
; ldsmith check reports/faults/gisel-min-then-max-to-clamp.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc=target/llvm-24/iree-lld
; public report: https://github.com/llvm/llvm-project/pull/220604
; id: value-929282d1
; impact: low

define amdgpu_kernel void @clamp_5390(ptr addrspace(1) %ptr2, double %arg1) {
  %v7 = call double @llvm.minnum.f64(double %arg1, double 1.0)
  %v8 = call double @llvm.maxnum.f64(double %v7, double 0.0)
  store double %v8, ptr addrspace(1) %ptr2, align 8
  ret void
}

declare double @llvm.maxnum.f64(double, double)
declare double @llvm.minnum.f64(double, double)
