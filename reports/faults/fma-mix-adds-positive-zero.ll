; A product that is truncated to `half` becomes `v_fma_mixlo_f16` with an addend of +0.0, so -0.0 turns into +0.0.
; ldsmith check reports/faults/fma-mix-adds-positive-zero.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/214544
; id: value-15680441
; impact: medium

define amdgpu_kernel void @f(ptr addrspace(1) %out, float %x, float %y) {
  %p = fmul float %x, %y
  %h = fptrunc float %p to half
  store half %h, ptr addrspace(1) %out, align 2
  ret void
}
