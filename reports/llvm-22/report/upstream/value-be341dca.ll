; RUN: llc -mcpu=gfx703 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dword s2, s[8:9], 0x2{{[[:space:]]+}}s_load_dwordx2 s[0:1], s[8:9], 0x0{{[[:space:]]+}}s_add_i32 s12, s12, s17{{[[:space:]]+}}s_lshr_b32 flat_scratch_hi, s12, 8{{[[:space:]]+}}v_bfrev_b32_e32 v1, 1{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_cvt_f32_f16_e32 v0, s2{{[[:space:]]+}}s_bitcmp1_b32 s2, 16{{[[:space:]]+}}s_cselect_b64 vcc, -1, 0{{[[:space:]]+}}s_mov_b32 flat_scratch_lo, s13{{[[:space:]]+}}v_cndmask_b32_e32 v0, v1, v0, vcc{{[[:space:]]+}}v_cvt_f16_f32_e32 v2, v0{{[[:space:]]+}}v_mov_b32_e32 v0, s0{{[[:space:]]+}}v_mov_b32_e32 v1, s1{{[[:space:]]+}}flat_store_short v[0:1], v2{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @clamp_5701(ptr addrspace(1) %ptr4, half %arg0, i1 %arg1) {
  %v13 = select i1 %arg1, half %arg0, half -0.0
  store half %v13, ptr addrspace(1) %ptr4, align 4
  ret void
}
