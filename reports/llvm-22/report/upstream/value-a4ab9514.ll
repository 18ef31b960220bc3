; RUN: llc -mcpu=gfx1033 -mtriple=amdgcn-- -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_clause 0x1{{[[:space:]]+}}s_load_dwordx2 s[6:7], s[4:5], 0x34{{[[:space:]]+}}s_load_dwordx4 s[0:3], s[4:5], 0x24{{[[:space:]]+}}v_mov_b32_e32 v0, 0xc0c0501{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_perm_b32 v1, s6, s7, v0{{[[:space:]]+}}v_perm_b32 v2, s6, s6, 0xc0c0200{{[[:space:]]+}}v_mov_b32_e32 v0, s2{{[[:space:]]+}}v_dot4c_i32_i8 v0, v2, v1{{[[:space:]]+}}v_mov_b32_e32 v2, 0{{[[:space:]]+}}v_ashrrev_i32_e32 v1, 31, v0{{[[:space:]]+}}global_store_dwordx2 v2, v[0:1], s[0:1]{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @dot4_7913(ptr addrspace(1) %ptr2, i64 %arg0, i8 %arg1, i8 %arg3, i8 %arg6, i16 %arg2) {
  %v11 = sext i8 %arg6 to i64
  %v13 = sext i8 %arg3 to i64
  %v14 = mul i64 %v11, %v13
  %v36 = ashr i16 %arg2, 8
  %v37 = sext i16 %v36 to i64
  %v39 = sext i8 %arg1 to i64
  %v40 = mul i64 %v39, %v37
  %v44 = add i64 %v40, %arg0
  %v45 = add i64 %v14, %v44
  store i64 %v45, ptr addrspace(1) %ptr2, align 8
  ret void
}
