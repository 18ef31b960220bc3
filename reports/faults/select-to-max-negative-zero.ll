; `x > -0.0 ? x : -0.0` becomes a maximum, which gives +0.0 for +0.0.
; ldsmith check reports/faults/select-to-max-negative-zero.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O1
; public report: https://github.com/llvm/llvm-project/issues/93414
; id: value-b535c94b
; impact: medium

define amdgpu_kernel void @clamp_237(ptr addrspace(1) %ptr3, double %arg0) {
  %v12 = fcmp ogt double %arg0, -0.0
  %v13 = select i1 %v12, double %arg0, double -0.0
  store double %v13, ptr addrspace(1) %ptr3, align 2
  ret void
}
