; RUN: llc -mcpu=gfx1153 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_b128 s[0:3], s[4:5], 0x0{{[[:space:]]+}}v_mov_b32_e32 v0, 0xc0c0500{{[[:space:]]+}}v_mov_b32_e32 v2, 0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}s_delay_alu instid0(VALU_DEP_2){{[[:space:]]+}}v_perm_b32 v0, s2, s3, v0{{[[:space:]]+}}v_perm_b32 v1, s2, s2, 0xc0c0203{{[[:space:]]+}}s_and_b32 s2, s2, 0xff{{[[:space:]]+}}s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1){{[[:space:]]+}}v_dot4_u32_u8 v0, v1, v0, s2{{[[:space:]]+}}global_store_b8 v2, v0, s[0:1]{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @dot4_13179(ptr addrspace(1) %ptr1, i8 %arg3, i8 %arg4, i8 %arg5, i8 %arg6, i8 %arg7) {
  %v19 = mul i8 %arg6, %arg7
  %v26 = mul i8 %arg5, %arg4
  %v34 = and i8 %arg3, %v19
  %v35 = add i8 %v34, %v26
  store i8 %v35, ptr addrspace(1) %ptr1, align 4
  ret void
}
