; RUN: llc -mcpu=gfx702 -mtriple=amdgcn-amd-amdhsa -O0 -global-isel < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_mov_b32 flat_scratch_lo, s13{{[[:space:]]+}}s_add_i32 s12, s12, s17{{[[:space:]]+}}s_lshr_b32 flat_scratch_hi, s12, 8{{[[:space:]]+}}s_load_dwordx2 s[4:5], s[8:9], 0x0{{[[:space:]]+}}s_load_dword s7, s[8:9], 0x2{{[[:space:]]+}}s_mov_b32 s6, 0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_mov_b32_e32 v0, s7{{[[:space:]]+}}v_mov_b32_e32 v1, s6{{[[:space:]]+}}v_max_legacy_f32_e64 v2, v0, v1{{[[:space:]]+}}v_mov_b32_e32 v0, s4{{[[:space:]]+}}v_mov_b32_e32 v1, s5{{[[:space:]]+}}flat_store_dword v[0:1], v2{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @clamp_23(ptr addrspace(1) %ptr1, float %arg0) {
  %v7 = fcmp ogt float %arg0, 0.0
  %v8 = select i1 %v7, float %arg0, float 0.0
  store float %v8, ptr addrspace(1) %ptr1, align 4
  ret void
}
