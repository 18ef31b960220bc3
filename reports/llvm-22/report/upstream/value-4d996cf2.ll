; RUN: llc -mcpu=gfx1013 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_add_u32 s12, s12, s17{{[[:space:]]+}}s_addc_u32 s13, s13, 0{{[[:space:]]+}}s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s12{{[[:space:]]+}}s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s13{{[[:space:]]+}}s_mov_b64 s[4:5], src_shared_base{{[[:space:]]+}}s_clause 0x3{{[[:space:]]+}}s_load_dword s4, s[8:9], 0x0{{[[:space:]]+}}s_load_dword s10, s[8:9], 0x10{{[[:space:]]+}}s_load_dwordx4 s[0:3], s[8:9], 0x20{{[[:space:]]+}}s_load_dwordx2 s[6:7], s[8:9], 0x8{{[[:space:]]+}}v_mov_b32_e32 v16, 0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}s_cmp_lg_u32 s4, -1{{[[:space:]]+}}v_mov_b32_e32 v2, s10{{[[:space:]]+}}s_cselect_b32 s10, s4, 0{{[[:space:]]+}}s_cselect_b32 s11, s5, 0{{[[:space:]]+}}s_add_u32 s4, s10, 6{{[[:space:]]+}}s_addc_u32 s5, s11, 0{{[[:space:]]+}}ds_read2_b32 v[0:1], v2 offset1:1{{[[:space:]]+}}ds_read2_b32 v[2:3], v2 offset0:2 offset1:3{{[[:space:]]+}}s_add_u32 s8, s10, 18{{[[:space:]]+}}s_addc_u32 s9, s11, 0{{[[:space:]]+}}v_mov_b32_e32 v4, s8{{[[:space:]]+}}v_mov_b32_e32 v5, s9{{[[:space:]]+}}s_add_u32 s8, s10, 14{{[[:space:]]+}}s_addc_u32 s9, s11, 0{{[[:space:]]+}}v_mov_b32_e32 v6, s8{{[[:space:]]+}}v_mov_b32_e32 v7, s9{{[[:space:]]+}}s_add_u32 s8, s10, 10{{[[:space:]]+}}v_mov_b32_e32 v12, s3{{[[:space:]]+}}s_addc_u32 s9, s11, 0{{[[:space:]]+}}v_mov_b32_e32 v13, s2{{[[:space:]]+}}v_mov_b32_e32 v8, s8{{[[:space:]]+}}v_mov_b32_e32 v9, s9{{[[:space:]]+}}v_mov_b32_e32 v14, s1{{[[:space:]]+}}v_mov_b32_e32 v11, s5{{[[:space:]]+}}v_mov_b32_e32 v10, s4{{[[:space:]]+}}v_mov_b32_e32 v15, s0{{[[:space:]]+}}flat_store_dword v[4:5], v12{{[[:space:]]+}}flat_store_dword v[6:7], v13{{[[:space:]]+}}flat_store_dword v[8:9], v14{{[[:space:]]+}}flat_store_dword v[10:11], v15{{[[:space:]]+}}s_waitcnt lgkmcnt(4){{[[:space:]]+}}global_store_dwordx4 v16, v[0:3], s[6:7]{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @buffer_5071(ptr addrspace(3) %ptr3, ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr1, <4 x i32> %arg2) {
  %p8 = addrspacecast ptr addrspace(3) %ptr3 to ptr
  %p9 = getelementptr i8, ptr %p8, i64 6
  store <4 x i32> %arg2, ptr %p9, align 2
  %v12 = load <4 x i32>, ptr addrspace(3) %ptr1, align 4
  store <4 x i32> %v12, ptr addrspace(1) %ptr0, align 4
  ret void
}
