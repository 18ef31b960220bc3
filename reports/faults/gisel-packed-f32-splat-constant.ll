; A splat of 0.5 becomes an inline constant of `v_pk_mul_f32` without `op_sel_hi` being cleared, so the upper element is multiplied by 0.
; ldsmith check reports/faults/gisel-packed-f32-splat-constant.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc=target/llvm-24/iree-lld
; no public report found
; id: value-d0244799
; impact: low

define amdgpu_kernel void @clamp_686(ptr addrspace(1) %ptr4, <2 x float> %arg0) {
  %v13 = fmul <2 x float> %arg0, <float 0.5, float 0.5>
  store <2 x float> %v13, ptr addrspace(1) %ptr4, align 1
  ret void
}
