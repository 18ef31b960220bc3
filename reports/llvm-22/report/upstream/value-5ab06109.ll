; RUN: llc -mcpu=gfx801 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dword s2, s[8:9], 0x8{{[[:space:]]+}}s_load_dwordx2 s[0:1], s[8:9], 0x0{{[[:space:]]+}}s_add_i32 s12, s12, s17{{[[:space:]]+}}s_mov_b32 flat_scratch_lo, s13{{[[:space:]]+}}s_lshr_b32 flat_scratch_hi, s12, 8{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_max_f32_e64 v2, s2, 0{{[[:space:]]+}}v_mov_b32_e32 v0, s0{{[[:space:]]+}}v_mov_b32_e32 v1, s1{{[[:space:]]+}}flat_store_dword v[0:1], v2{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @clamp_4160(ptr addrspace(1) %ptr2, float %arg1) "denormal-fp-math"="preserve-sign,preserve-sign" "amdgpu-ieee"="false" {
  %v5 = call float @llvm.maxnum.f32(float %arg1, float 0.0)
  store float %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare float @llvm.maxnum.f32(float, float)
