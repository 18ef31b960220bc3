; `-x - -0.0` becomes a negated operand of `fmed3`, which is -0.0 where +0.0 is due.
; ldsmith check reports/faults/fsub-from-zero-as-negation.ll --mcpu=gfx1103 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/SemiAnalysisAI/FuzzX/tree/master/amdgpu/known-miscompiles/m106-selectvop3mods-fsub-pzero-sign-of-zero
; id: value-f1863785
; impact: medium

define amdgpu_kernel void @clamp_18045(ptr addrspace(1) %ptr1, float %arg0, float %arg2) {
  %v5 = fneg float %arg2
  %v6 = fsub float %v5, -0.0
  %v11 = call float @llvm.amdgcn.fmed3.f32(float 1.0, float %arg0, float %v6)
  store float %v11, ptr addrspace(1) %ptr1, align 1
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)
