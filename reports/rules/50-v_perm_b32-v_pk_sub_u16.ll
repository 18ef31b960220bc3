; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: 11 instructions -> v_perm_b32, 2 x v_pk_sub_u16
; This does the same in 15 instructions, not 24:
;   s_load_b128 s[0:3], s[4:5], 0x0
;   s_waitcnt lgkmcnt(0)
;   v_dual_mov_b32 v0, s3 :: v_dual_mov_b32 v5, 0
;   s_lshr_b32 s4, s2, 24
;   s_bfe_u32 s5, s2, 0x80008
;   ds_load_b32 v0, v0
;   s_waitcnt lgkmcnt(0)
;   v_lshrrev_b32_e32 v1, 24, v0
;   v_bfe_u32 v3, v0, 8, 8
;   v_sub_nc_u32_e32 v4, s2, v0
;   v_sub_nc_u32_e32 v1, s4, v1
;   v_sub_nc_u32_e32 v3, s5, v3
;   v_pk_sub_u16 v0, s2, v0 op_sel:[1,1]
;   v_perm_b32 v1, v1, v0, 0x5050400
;   v_perm_b32 v0, v4, v3, 0xc0c0004
;   v_lshl_add_u32 v0, v1, 16, v0
;   global_store_b32 v5, v0, s[0:1]
;   s_endpgm

; CHECK: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v0, s3
; CHECK: s_lshr_b32 s3, s2, 16
; CHECK: s_lshr_b32 s4, s2, 24
; CHECK: s_bfe_u32 s5, s2, 0x80008
; CHECK: ds_load_b32 v0, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_lshrrev_b32_e32 v1, 24, v0
; CHECK: v_lshrrev_b32_e32 v2, 16, v0
; CHECK: v_bfe_u32 v3, v0, 8, 8
; CHECK: v_sub_nc_u32_e32 v0, s2, v0
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_sub_nc_u32_e32 v1, s4, v1
; CHECK: v_sub_nc_u32_e32 v2, s3, v2
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_sub_nc_u32_e32 v3, s5, v3
; CHECK: v_and_b32_e32 v0, 0xff, v0
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_lshlrev_b32_e32 v1, 8, v1
; CHECK: v_and_b32_e32 v2, 0xff, v2
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK: v_lshlrev_b32_e32 v3, 8, v3
; CHECK: v_or_b32_e32 v1, v2, v1
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
; CHECK: v_or_b32_e32 v0, v0, v3
; CHECK: v_lshlrev_b32_e32 v1, 16, v1
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_and_b32_e32 v0, 0xffff, v0
; CHECK: v_or_b32_e32 v0, v0, v1
; CHECK: global_store_b32 v2, v0, s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_27(ptr addrspace(1) %ptr2, <4 x i8> %arg0, ptr addrspace(3) %ptr3) {
  %v5 = load <4 x i8>, ptr addrspace(3) %ptr3, align 4
  %v7 = sub <4 x i8> %arg0, %v5
  store <4 x i8> %v7, ptr addrspace(1) %ptr2, align 4
  ret void
}
