; RUN: llc -mcpu=gfx705 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dwordx4 s[0:3], s[8:9], 0x2{{[[:space:]]+}}s_load_dwordx2 s[4:5], s[8:9], 0x0{{[[:space:]]+}}s_add_i32 s12, s12, s17{{[[:space:]]+}}s_mov_b32 flat_scratch_lo, s13{{[[:space:]]+}}s_lshr_b32 flat_scratch_hi, s12, 8{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_mov_b32_e32 v0, s3{{[[:space:]]+}}v_mov_b32_e32 v2, s2{{[[:space:]]+}}v_max_legacy_f32_e32 v1, s1, v0{{[[:space:]]+}}v_max_legacy_f32_e32 v0, s0, v2{{[[:space:]]+}}v_mov_b32_e32 v2, s4{{[[:space:]]+}}v_mov_b32_e32 v3, s5{{[[:space:]]+}}flat_store_dwordx2 v[2:3], v[0:1]{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @clamp_15111(ptr addrspace(1) %ptr3, <2 x float> %arg0, <2 x float> %arg1) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %v10 = fcmp ugt <2 x float> %arg1, %arg0
  %v11 = select <2 x i1> %v10, <2 x float> %arg1, <2 x float> %arg0
  store <2 x float> %v11, ptr addrspace(1) %ptr3, align 4
  ret void
}
