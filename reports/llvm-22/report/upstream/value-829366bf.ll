; RUN: llc -mcpu=gfx601 -mtriple=amdgcn-- -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dword s6, s[4:5], 0x9{{[[:space:]]+}}s_load_dwordx4 s[0:3], s[4:5], 0xb{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}s_bitcmp0_b32 s6, 0{{[[:space:]]+}}s_cbranch_scc1 .LBB0_2{{([[:space:]]+[;.].*)*[[:space:]]+}}v_bfrev_b32_e32 v1, 1{{[[:space:]]+}}v_bfrev_b32_e32 v0, 1{{[[:space:]]+}}s_branch .LBB0_3{{([[:space:]]+[;.].*)*[[:space:]]+}}s_load_dword s2, s[2:3], 0x0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_cvt_f32_f16_e32 v0, s2{{[[:space:]]+}}s_lshr_b32 s2, s2, 16{{[[:space:]]+}}v_cvt_f32_f16_e32 v1, s2{{([[:space:]]+[;.].*)*[[:space:]]+}}v_cvt_f16_f32_e32 v1, v1{{[[:space:]]+}}v_cvt_f16_f32_e32 v0, v0{{[[:space:]]+}}s_mov_b32 s3, 0xf000{{[[:space:]]+}}s_mov_b32 s2, -1{{[[:space:]]+}}v_lshlrev_b32_e32 v1, 16, v1{{[[:space:]]+}}v_or_b32_e32 v0, v0, v1{{[[:space:]]+}}buffer_store_dword v0, off, s[0:3], 0{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @branch_8745(i1 %arg1, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2) {
head:
  %v3 = load <2 x half>, ptr addrspace(1) %ptr2, align 4
  br i1 %arg1, label %then, label %join
then:
  br label %join
join:
  %v7 = phi <2 x half> [ %v3, %head ], [ <half -0.0, half -0.0>, %then ]
  store <2 x half> %v7, ptr addrspace(1) %ptr1, align 4
  ret void
}
