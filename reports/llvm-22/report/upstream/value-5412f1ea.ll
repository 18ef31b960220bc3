; RUN: llc -mcpu=gfx909 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dwordx4 s[0:3], s[8:9], 0x0{{[[:space:]]+}}s_mov_b32 s6, 0{{[[:space:]]+}}s_bfe_i64 s[8:9], s[6:7], 0x280000{{[[:space:]]+}}s_bfe_i64 s[4:5], s[6:7], 0x280000{{[[:space:]]+}}s_bfe_i64 s[10:11], s[6:7], 0x280000{{[[:space:]]+}}s_bfe_i64 s[6:7], s[6:7], 0x280000{{[[:space:]]+}}s_mov_b32 s4, s9{{[[:space:]]+}}s_mov_b32 s6, s11{{[[:space:]]+}}v_mov_b32_e32 v0, s4{{[[:space:]]+}}v_mov_b32_e32 v1, s5{{[[:space:]]+}}v_mov_b32_e32 v2, s6{{[[:space:]]+}}v_mov_b32_e32 v3, s7{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_mov_b32_e32 v4, s1{{[[:space:]]+}}ds_write_b128 v4, v[0:3]{{[[:space:]]+}}v_mov_b32_e32 v0, s7{{[[:space:]]+}}ds_write_b32 v4, v0 offset:16{{[[:space:]]+}}v_mov_b32_e32 v0, s2{{[[:space:]]+}}v_mov_b32_e32 v1, s3{{[[:space:]]+}}v_mov_b32_e32 v2, s0{{[[:space:]]+}}ds_write_b64 v2, v[0:1]{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @access_14370(ptr addrspace(3) %ptr2, ptr addrspace(3) %ptr3, double %arg0, <4 x i8> %arg1) {
  %v13 = sext <4 x i8> %arg1 to <4 x i40>
  store <4 x i40> %v13, ptr addrspace(3) %ptr3, align 1
  store double %arg0, ptr addrspace(3) %ptr2, align 2
  ret void
}
