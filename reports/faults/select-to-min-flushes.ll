; `x < 1.0 ? x : 1.0` becomes a minimum, which flushes the denormal that the `select` returns unchanged.
; ldsmith check reports/faults/select-to-min-flushes.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-28fcd7c7
; impact: medium

define amdgpu_kernel void @f(ptr addrspace(1) %out, float %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %less = fcmp olt float %x, 1.0
  %r = select i1 %less, float %x, float 1.0
  store float %r, ptr addrspace(1) %out, align 4
  ret void
}
