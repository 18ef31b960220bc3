; RUN: llc -mcpu=gfx1012 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_add_u32 s12, s12, s17{{[[:space:]]+}}s_addc_u32 s13, s13, 0{{[[:space:]]+}}s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s12{{[[:space:]]+}}s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s13{{[[:space:]]+}}s_clause 0x1{{[[:space:]]+}}s_load_dwordx2 s[10:11], s[8:9], 0x0{{[[:space:]]+}}s_load_dwordx8 s[0:7], s[8:9], 0x40{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}s_load_dwordx2 s[16:17], s[10:11], 0x0{{[[:space:]]+}}s_load_dwordx4 s[12:15], s[8:9], 0x60{{[[:space:]]+}}v_mov_b32_e32 v0, s0{{[[:space:]]+}}v_mov_b32_e32 v1, s1{{[[:space:]]+}}v_mov_b32_e32 v2, s2{{[[:space:]]+}}v_mov_b32_e32 v3, s3{{[[:space:]]+}}v_mov_b32_e32 v4, s4{{[[:space:]]+}}v_mov_b32_e32 v5, s5{{[[:space:]]+}}v_mov_b32_e32 v6, s6{{[[:space:]]+}}v_mov_b32_e32 v7, s7{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}s_add_u32 s0, s16, 3{{[[:space:]]+}}s_addc_u32 s1, s17, 0{{[[:space:]]+}}s_add_u32 s2, s16, 19{{[[:space:]]+}}v_mov_b32_e32 v13, s1{{[[:space:]]+}}s_addc_u32 s3, s17, 0{{[[:space:]]+}}v_mov_b32_e32 v12, s0{{[[:space:]]+}}s_add_u32 s0, s16, 35{{[[:space:]]+}}s_addc_u32 s1, s17, 0{{[[:space:]]+}}v_mov_b32_e32 v15, s3{{[[:space:]]+}}v_mov_b32_e32 v14, s2{{[[:space:]]+}}v_mov_b32_e32 v8, s12{{[[:space:]]+}}v_mov_b32_e32 v17, s1{{[[:space:]]+}}v_mov_b32_e32 v9, s13{{[[:space:]]+}}v_mov_b32_e32 v10, s14{{[[:space:]]+}}v_mov_b32_e32 v11, s15{{[[:space:]]+}}v_mov_b32_e32 v16, s0{{[[:space:]]+}}flat_store_dwordx4 v[12:13], v[0:3]{{[[:space:]]+}}flat_store_dwordx4 v[14:15], v[4:7]{{[[:space:]]+}}flat_store_dwordx4 v[16:17], v[8:11]{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @access_7022(ptr addrspace(1) %ptr3, <6 x i64> %arg1) {
  %p10 = load ptr, ptr addrspace(1) %ptr3, align 8
  %p11 = getelementptr i8, ptr %p10, i64 3
  store <6 x i64> %arg1, ptr %p11, align 1
  ret void
}
