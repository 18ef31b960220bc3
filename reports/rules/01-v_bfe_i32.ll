; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 < %s | FileCheck %s

; FIXME: 5 instructions -> v_bfe_i32
; This does the same in 15 instructions, not 30:
;   s_load_b256 s[4:11], s[4:5], 0
;   v_mov_b32_e32 v6, 0
;   s_wait_kmcnt 0x0
;   s_and_b32 s4, s4, 1
;   s_ctz_i32_b32 s5, s4
;   s_wait_loadcnt 0x0
;   v_bfe_i32 v1, s10, 0, 1
;   v_bfe_i32 v4, s10, 2, 1
;   v_bfe_i32 v3, s10, 1, 1
;   v_cndmask_b32_e64 v0, v1, s8, s5
;   v_ashrrev_i32_e32 v5, 31, v4
;   v_bfi_b32 v1, s5, s9, v1
;   s_not_b32 s5, s5
;   s_wait_alu depctr_sa_sdst(0)
;   v_cndmask_b32_e64 v2, v3, s8, s5
;   v_bfi_b32 v3, s5, s9, v3
;   s_wait_alu depctr_sa_sdst(0)
;   global_store_b64 v6, v[4:5], s[6:7] offset:16
;   global_store_b128 v6, v[0:3], s[6:7]
;   s_endpgm

; CHECK: s_load_b32 s0, s[4:5], 0x18
; CHECK: v_mov_b32_e32 v6, 0
; CHECK: s_wait_kmcnt 0x0
; CHECK: v_mov_b32_e32 v0, s0
; CHECK: s_clause 0x1
; CHECK: s_load_b32 s6, s[4:5], 0x0
; CHECK: s_load_b128 s[0:3], s[4:5], 0x8
; CHECK: scratch_store_b16 off, v0, off
; CHECK: scratch_load_u8 v0, off, off
; CHECK: s_wait_kmcnt 0x0
; CHECK: s_and_b32 s4, s6, 1
; CHECK: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK: s_cmp_eq_u32 s4, 0
; CHECK: s_cselect_b32 s5, -1, 0
; CHECK: s_cmp_lg_u32 s4, 0
; CHECK: s_wait_loadcnt 0x0
; CHECK: v_lshrrev_b16 v1, 2, v0
; CHECK: v_lshrrev_b16 v2, 1, v0
; CHECK: v_bfe_i32 v0, v0, 0, 1
; CHECK: s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
; CHECK: v_bfe_i32 v4, v1, 0, 1
; CHECK: v_bfe_i32 v2, v2, 0, 1
; CHECK: s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_cndmask_b32_e64 v0, v0, s2, s5
; CHECK: v_ashrrev_i32_e32 v5, 31, v4
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_ashrrev_i32_e32 v3, 31, v2
; CHECK: v_cndmask_b32_e64 v1, v1, s3, s5
; CHECK: s_cselect_b32 s5, -1, 0
; CHECK: s_cmp_eq_u32 s4, 2
; CHECK: s_wait_alu depctr_sa_sdst(0)
; CHECK: v_cndmask_b32_e64 v2, v2, s2, s5
; CHECK: s_cselect_b32 s4, -1, 0
; CHECK: v_cndmask_b32_e64 v3, v3, s3, s5
; CHECK: s_wait_alu depctr_sa_sdst(0)
; CHECK: v_cndmask_b32_e64 v5, v5, s3, s4
; CHECK: v_cndmask_b32_e64 v4, v4, s2, s4
; CHECK: s_clause 0x1
; CHECK: global_store_b64 v6, v[4:5], s[0:1] offset:16
; CHECK: global_store_b128 v6, v[0:3], s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @i1_25(i32 %arg2, ptr addrspace(1) %ptr2, i64 %arg0, <3 x i1> %arg1) {
  %v4 = sext <3 x i1> %arg1 to <3 x i64>
  %v10 = and i32 %arg2, 1
  %v11 = insertelement <3 x i64> %v4, i64 %arg0, i32 %v10
  store <3 x i64> %v11, ptr addrspace(1) %ptr2, align 2
  ret void
}
