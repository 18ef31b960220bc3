; Instruction selection overwrites its own stack on two `select`s that bound a `half` by 0.0 and -0.0.
; ldsmith check reports/faults/half-select-pair-smashes-stack.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2
; no public report found
; id: crash-7a8faef8
; impact: low

define amdgpu_kernel void @clamp_7079(ptr addrspace(1) %ptr2, half %arg0) {
  %v7 = fcmp ugt half %arg0, 0.0
  %v8 = select i1 %v7, half %arg0, half 0.0
  %v9 = fcmp ugt half %v8, -0.0
  %v10 = select i1 %v9, half %v8, half -0.0
  store half %v10, ptr addrspace(1) %ptr2, align 4
  ret void
}
