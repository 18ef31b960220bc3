; `floor` of a `double` becomes `x` less a fraction that is kept below 1, so a tiny negative `x` gives a value just above -1.0.
; ldsmith check reports/faults/gfx6-floor-f64-below-zero.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2
; no public report found
; id: value-e766f0ab
; impact: low

define amdgpu_kernel void @floats_34627(ptr addrspace(1) %ptr3, double %arg0) {
entry:
  %v4 = call double @llvm.floor.f64(double %arg0)
  store double %v4, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare double @llvm.floor.f64(double)
