; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: 43 instructions -> ds_store_b8, v_and_b32, v_bfi_b32
; This does the same in 8 instructions, not 50:
;   s_load_b256 s[0:7], s[4:5], 0
;   s_waitcnt lgkmcnt(0)
;   v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v4, s6
;   s_waitcnt lgkmcnt(0)
;   global_load_d16_u8 v0, v0, s[0:1] offset:2
;   global_load_d16_u8 v2, v1, s[4:5] glc dlc
;   s_waitcnt vmcnt(0)
;   v_readfirstlane_b32 s0, v2
;   v_bfi_b32 v0, v0, s0, 15
;   v_and_b32_e32 v0, 15, v0
;   ds_store_b8 v4, v0
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b64 s[0:1], s[4:5], 0x0
; CHECK: s_load_b64 s[2:3], s[4:5], 0x10
; CHECK: v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
; CHECK: s_load_b32 s4, s[4:5], 0x18
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_d16_u8 v0, v0, s[0:1] offset:2
; CHECK: global_load_d16_u8 v2, v1, s[2:3] glc dlc
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b16 v0.h, 1, v0.l
; CHECK: v_readfirstlane_b32 s0, v2
; CHECK: v_and_b16 v1.l, 1, v0.l
; CHECK: v_lshrrev_b16 v1.h, 2, v0.l
; CHECK: v_lshrrev_b16 v0.l, 3, v0.l
; CHECK: v_and_b16 v0.h, 1, v0.h
; CHECK: s_and_b32 s2, 8, s0
; CHECK: s_and_b32 s1, 4, s0
; CHECK: s_and_b32 s3, 1, s0
; CHECK: s_bitcmp1_b32 s0, 1
; CHECK: v_cmp_eq_u16_e32 vcc_lo, 1, v1.l
; CHECK: s_cselect_b32 s5, -1, 0
; CHECK: s_cmp_eq_u32 s3, 1
; CHECK: v_and_b16 v1.l, 1, v1.h
; CHECK: v_cmp_eq_u16_e64 s0, 1, v0.h
; CHECK: s_cselect_b32 s3, -1, 0
; CHECK: s_cmp_lg_u32 s1, 0
; CHECK: v_and_b16 v0.l, 1, v0.l
; CHECK: s_cselect_b32 s6, -1, 0
; CHECK: s_cmp_lg_u32 s2, 0
; CHECK: v_cmp_eq_u16_e64 s2, 1, v1.l
; CHECK: s_cselect_b32 s7, -1, 0
; CHECK: s_xor_b32 s0, s0, -1
; CHECK: s_xor_b32 s8, vcc_lo, -1
; CHECK: s_or_b32 s0, s0, s5
; CHECK: v_cmp_eq_u16_e64 s1, 1, v0.l
; CHECK: v_cndmask_b32_e64 v0, 0, 1, s0
; CHECK: s_xor_b32 s2, s2, -1
; CHECK: s_or_b32 s0, s8, s3
; CHECK: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_4) | instid1(SALU_CYCLE_1)
; CHECK: v_cndmask_b32_e64 v1, 0, 1, s0
; CHECK: s_or_b32 s0, s2, s6
; CHECK: v_lshlrev_b16 v0.l, 1, v0.l
; CHECK: v_cndmask_b32_e64 v2, 0, 1, s0
; CHECK: s_xor_b32 s1, s1, -1
; CHECK: s_or_b32 s0, s1, s7
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
; CHECK: v_or_b16 v0.l, v1.l, v0.l
; CHECK: v_cndmask_b32_e64 v3, 0, 1, s0
; CHECK: v_lshlrev_b16 v0.h, 2, v2.l
; CHECK: v_lshlrev_b16 v1.l, 3, v3.l
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_or_b16 v0.l, v0.l, v0.h
; CHECK: v_or_b16 v0.l, v0.l, v1.l
; CHECK: v_mov_b32_e32 v1, s4
; CHECK: s_delay_alu instid0(VALU_DEP_2)
; CHECK: v_and_b16 v0.l, v0.l, 15
; CHECK: ds_store_b8 v1, v0
; CHECK: s_endpgm

define amdgpu_kernel void @i1_62(ptr addrspace(4) %ptr0, ptr addrspace(3) %ptr1, ptr addrspace(1) %ptr3, ptr addrspace(3) %ptr2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = zext i32 %v0 to i64
  %p2 = getelementptr [1 x i8], ptr addrspace(4) %ptr0, i64 %v1
  %p3 = getelementptr i8, ptr addrspace(4) %p2, i64 2
  %v4 = load <4 x i1>, ptr addrspace(4) %p3, align 1
  %v7 = load volatile <4 x i1>, ptr addrspace(1) %ptr3, align 1
  %v8 = select <4 x i1> %v4, <4 x i1> %v7, <4 x i1> <i1 true, i1 true, i1 true, i1 true>
  store <4 x i1> %v8, ptr addrspace(3) %ptr2, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
