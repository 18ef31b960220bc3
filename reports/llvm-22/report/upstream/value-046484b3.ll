; RUN: llc -mcpu=gfx1151 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_b128 s[0:3], s[4:5], 0x0{{[[:space:]]+}}s_mov_b32 s5, 0{{[[:space:]]+}}v_mov_b32_e32 v4, 0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}s_and_b32 s2, s2, 0xffff{{[[:space:]]+}}s_and_b32 s3, s3, 0xffff{{[[:space:]]+}}s_lshl_b32 s2, s2, 16{{[[:space:]]+}}s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1){{[[:space:]]+}}s_or_b32 s2, s3, s2{{[[:space:]]+}}s_and_b32 s4, s2, 0xffff{{[[:space:]]+}}s_delay_alu instid0(SALU_CYCLE_1){{[[:space:]]+}}s_mov_b64 s[6:7], s[4:5]{{[[:space:]]+}}v_dual_mov_b32 v0, s4 :: v_dual_mov_b32 v1, s5{{[[:space:]]+}}v_dual_mov_b32 v2, s6 :: v_dual_mov_b32 v3, s7{{[[:space:]]+}}global_store_b128 v4, v[0:3], s[0:1]{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @halves_7288(ptr addrspace(1) %ptr4, i16 %arg1, <2 x i16> %arg2) {
  %v9 = insertelement <2 x i16> %arg2, i16 %arg1, i32 1
  %v10 = zext <2 x i16> %v9 to <2 x i64>
  store <2 x i64> %v10, ptr addrspace(1) %ptr4, align 1
  ret void
}
