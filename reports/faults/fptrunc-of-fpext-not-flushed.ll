; An `fptrunc` of an `fpext` is dropped, which keeps a denormal input that the function's mode treats as zero.
; ldsmith check reports/faults/fptrunc-of-fpext-not-flushed.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: value-fa5e7c2d
; impact: medium

define amdgpu_kernel void @f(ptr addrspace(1) %out, float %x) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %d = fpext float %x to double
  %r = fptrunc double %d to float
  store float %r, ptr addrspace(1) %out, align 4
  ret void
}
