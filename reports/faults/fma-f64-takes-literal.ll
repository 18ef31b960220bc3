; The peephole optimizer gives the 64-bit encoding of `v_fmac_f64` a literal, which it cannot take before gfx10.
; ldsmith check reports/faults/fma-f64-takes-literal.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 -verify-machineinstrs
; no public report found
; id: crash-06a3ace4
; impact: high

define amdgpu_kernel void @fma_literal(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load <2 x double>, ptr addrspace(1) %in, align 2
  %size = call <2 x double> @llvm.fabs.v2f64(<2 x double> <double 0.25, double 0.25>)
  %addend = fneg <2 x double> %size
  %sum = call <2 x double> @llvm.fma.v2f64(<2 x double> <double 0.25, double 0.25>, <2 x double> %x, <2 x double> %addend)
  %last = extractelement <2 x double> %sum, i32 1
  store double %last, ptr addrspace(1) %out, align 8
  ret void
}
