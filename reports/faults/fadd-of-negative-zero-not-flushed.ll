; `x + -0.0` becomes `x`, which keeps a denormal input that the function's mode treats as zero.
; ldsmith check reports/faults/fadd-of-negative-zero-not-flushed.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: value-b0ab6b70
; impact: medium

define amdgpu_kernel void @f(ptr addrspace(1) %out, float %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r = fadd float %x, -0.0
  store float %r, ptr addrspace(1) %out, align 4
  ret void
}
