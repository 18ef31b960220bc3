; RUN: llc -mcpu=gfx701 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dwordx4 s[0:3], s[8:9], 0x4{{[[:space:]]+}}s_load_dwordx2 s[4:5], s[8:9], 0x0{{[[:space:]]+}}s_add_i32 s12, s12, s17{{[[:space:]]+}}s_mov_b32 flat_scratch_lo, s13{{[[:space:]]+}}s_lshr_b32 flat_scratch_hi, s12, 8{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_max_legacy_f32_e64 v0, |s0|, 0{{[[:space:]]+}}v_mov_b32_e32 v4, s4{{[[:space:]]+}}v_max_legacy_f32_e64 v1, |s1|, 0{{[[:space:]]+}}v_max_legacy_f32_e64 v2, |s2|, 0{{[[:space:]]+}}v_max_legacy_f32_e64 v3, |s3|, 0{{[[:space:]]+}}v_mov_b32_e32 v5, s5{{[[:space:]]+}}flat_store_dwordx4 v[4:5], v[0:3]{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @clamp_4813(ptr addrspace(1) %ptr4, <4 x float> %arg0) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %v6 = call <4 x float> @llvm.fabs.v4f32(<4 x float> %arg0)
  %v11 = fcmp ogt <4 x float> %v6, <float 0.0, float 0.0, float 0.0, float 0.0>
  %v12 = select <4 x i1> %v11, <4 x float> %v6, <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>
  store <4 x float> %v12, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare <4 x float> @llvm.fabs.v4f32(<4 x float>)
