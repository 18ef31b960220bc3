; `0.0 - x` becomes a negated operand, which is -0.0 where +0.0 is due.
; ldsmith check reports/faults/fsub-from-zero-as-negation.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/SemiAnalysisAI/FuzzX/tree/master/amdgpu/known-miscompiles/m106-selectvop3mods-fsub-pzero-sign-of-zero
; id: value-fd075839
; impact: medium

define amdgpu_kernel void @small_43439(ptr addrspace(1) %ptr2, float %arg0) {
  %v4 = fsub float 0.0, %arg0
  %v5 = fsub float %v4, %arg0
  store float %v5, ptr addrspace(1) %ptr2, align 16
  ret void
}
