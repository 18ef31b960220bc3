; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 < %s | FileCheck %s

; FIXME: 6 instructions -> v_and_b32, v_or_b32
; This does the same in 26 instructions, not 41:
;   s_load_b256 s[0:7], s[4:5], 0
;   s_wait_kmcnt 0x0
;   v_lshlrev_b32_e32 v0, 2, v0
;   global_load_b32 v2, v0, s[4:5]
;   v_and_b32_e64 v1, 31, s2
;   global_load_u8 v0, v0, s[4:5] offset:4
;   s_wait_loadcnt 0x1
;   v_lshrrev_b16 v6, 2, v1
;   v_lshrrev_b16 v3, 8, v2
;   v_lshrrev_b16 v7, 1, v1
;   v_lshrrev_b32_e32 v4, 24, v2
;   v_and_b32_e32 v5, 0x10000, v2
;   v_or_b32_e32 v3, v3, v7
;   v_lshrrev_b16 v6, 3, v1
;   v_and_b32_e32 v3, 1, v3
;   v_or_b32_e32 v6, v4, v6
;   v_or_b32_e32 v2, s2, v2
;   v_and_b32_e32 v4, 1, v2
;   s_wait_alu depctr_sa_sdst(0)
;   v_bfe_u32 v2, s2, 2, 1
;   v_minmax_u32 v5, 1, v5, v2
;   v_dual_mov_b32 v7, 0 :: v_dual_and_b32 v2, 1, v6
;   v_add3_u32 v3, v3, v3, v4
;   s_wait_loadcnt 0x0
;   v_lshl_add_u32 v3, v5, 2, v3
;   v_lshl_add_u32 v2, v2, 3, v3
;   v_lshrrev_b32_e32 v1, 4, v1
;   v_and_or_b32 v0, 1, v0, v1
;   v_lshl_or_b32 v0, v0, 4, v2
;   global_store_b8 v7, v0, s[0:1]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b96 s[8:10], s[4:5], 0x0
; CHECK: s_load_b64 s[0:1], s[4:5], 0x10
; CHECK: s_wait_kmcnt 0x0
; CHECK: v_dual_mov_b32 v1, s10 :: v_dual_and_b32 v0, 0x3ff, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_lshlrev_b32_e32 v0, 2, v0
; CHECK: scratch_store_b16 off, v1, off
; CHECK: global_load_b32 v2, v0, s[0:1]
; CHECK: scratch_load_u8 v1, off, off
; CHECK: global_load_u8 v0, v0, s[0:1] offset:4
; CHECK: s_wait_loadcnt 0x2
; CHECK: v_and_b32_e32 v5, 1, v2
; CHECK: s_wait_loadcnt 0x1
; CHECK: v_lshrrev_b16 v6, 2, v1
; CHECK: v_lshrrev_b16 v3, 8, v2
; CHECK: v_lshrrev_b16 v7, 1, v1
; CHECK: v_and_b32_e32 v8, 1, v1
; CHECK: v_lshrrev_b32_e32 v4, 24, v2
; CHECK: v_and_b32_e32 v2, 0x10000, v2
; CHECK: v_cmp_eq_u32_e32 vcc_lo, 1, v5
; CHECK: v_and_b32_e32 v5, 1, v6
; CHECK: v_or_b32_e32 v3, v3, v7
; CHECK: v_cmp_eq_u32_e64 s0, 1, v8
; CHECK: v_lshrrev_b16 v6, 3, v1
; CHECK: v_cmp_ne_u32_e64 s1, 0, v2
; CHECK: v_cmp_eq_u32_e64 s2, 1, v5
; CHECK: v_and_b32_e32 v3, 1, v3
; CHECK: s_or_b32 s0, vcc_lo, s0
; CHECK: v_or_b32_e32 v2, v4, v6
; CHECK: v_cndmask_b32_e64 v4, 0, 1, s0
; CHECK: s_or_b32 s0, s1, s2
; CHECK: v_lshlrev_b16 v3, 1, v3
; CHECK: s_wait_alu depctr_sa_sdst(0)
; CHECK: v_cndmask_b32_e64 v5, 0, 1, s0
; CHECK: v_and_b32_e32 v2, 1, v2
; CHECK: v_lshrrev_b16 v1, 4, v1
; CHECK: v_or_b32_e32 v3, v4, v3
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_lshlrev_b16 v5, 2, v5
; CHECK: v_lshlrev_b16 v2, 3, v2
; CHECK: s_wait_loadcnt 0x0
; CHECK: v_or_b32_e32 v0, v0, v1
; CHECK: s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK: v_or_b32_e32 v3, v3, v5
; CHECK: v_lshlrev_b16 v0, 4, v0
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_or_b32_e32 v1, v3, v2
; CHECK: v_or_b32_e32 v0, v1, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 31, v0
; CHECK: global_store_b8 v1, v0, s[8:9]
; CHECK: s_endpgm

define amdgpu_kernel void @i1_39(ptr addrspace(1) %ptr3, <5 x i1> %arg0, ptr addrspace(1) %ptr4) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %v2 = load <5 x i8>, ptr addrspace(1) %p0, align 4
  %v3 = trunc <5 x i8> %v2 to <5 x i1>
  %v9 = or <5 x i1> %v3, %arg0
  store <5 x i1> %v9, ptr addrspace(1) %ptr3, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
