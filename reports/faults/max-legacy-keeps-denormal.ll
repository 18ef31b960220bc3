; A compare and select becomes `v_max_legacy_f32`, which returns a denormal that the compare treats as zero.
; ldsmith check reports/faults/max-legacy-keeps-denormal.ll --mcpu=gfx601 --mtriple=amdgcn-- -O1 --global-isel
; no public report found
; id: value-eb3325eb
; impact: low

define amdgpu_kernel void @clamp_1653(ptr addrspace(1) %ptr1, <3 x float> %arg0) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v6 = fcmp ugt <3 x float> %arg0, <float 0.0, float 0.0, float 0.0>
  %v7 = select <3 x i1> %v6, <3 x float> %arg0, <3 x float> <float 0.0, float 0.0, float 0.0>
  store <3 x float> %v7, ptr addrspace(1) %ptr1, align 4
  ret void
}
