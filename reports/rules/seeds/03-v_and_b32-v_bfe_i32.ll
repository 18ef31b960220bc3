; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: 5 instructions become a bit-field extract and a mask
; This does the same in 13 instructions, not 23:
;   s_load_b256 s[0:7], s[4:5], 0
;   v_dual_mov_b32 v4, 0 :: v_dual_lshlrev_b32 v1, 4, v0
;   s_waitcnt lgkmcnt(0)
;   global_load_d16_u8 v5, v4, s[4:5]
;   global_load_b128 v[0:3], v1, s[0:1]
;   s_waitcnt vmcnt(1)
;   v_and_b32_e32 v6, 1, v5
;   v_bfe_u32 v7, v5, 1, 1
;   s_waitcnt vmcnt(0)
;   s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
;   v_mul_lo_u32 v1, v1, v7
;   v_mul_lo_u32 v0, v0, v6
;   v_bfe_i32 v6, v5, 2, 1
;   s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
;   v_and_b32_e32 v2, v2, v6
;   v_bfe_i32 v5, v5, 3, 1
;   v_and_b32_e32 v3, v3, v5
;   global_store_b128 v4, v[0:3], s[2:3]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b64 s[6:7], s[4:5], 0x10
; CHECK: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK: v_mov_b32_e32 v4, 0
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_lshlrev_b32_e32 v0, 4, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_d16_u8 v5, v4, s[6:7]
; CHECK: global_load_b128 v[0:3], v0, s[0:1]
; CHECK: s_waitcnt vmcnt(1)
; CHECK: v_readfirstlane_b32 s0, v5
; CHECK: v_and_b32_e32 v5, 1, v5
; CHECK: s_and_b32 s1, 8, s0
; CHECK: s_and_b32 s4, 4, s0
; CHECK: s_bitcmp1_b32 s0, 1
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_cmp_eq_u32_e64 s0, 1, v5
; CHECK: s_cselect_b32 vcc_lo, -1, 0
; CHECK: s_cmp_lg_u32 s4, 0
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_cndmask_b32_e32 v1, 0, v1, vcc_lo
; CHECK: v_cndmask_b32_e64 v0, 0, v0, s0
; CHECK: s_cselect_b32 s0, -1, 0
; CHECK: s_cmp_lg_u32 s1, 0
; CHECK: v_cndmask_b32_e64 v2, 0, v2, s0
; CHECK: s_cselect_b32 s0, -1, 0
; CHECK: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK: v_cndmask_b32_e64 v3, 0, v3, s0
; CHECK: global_store_b128 v4, v[0:3], s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @masked_copy(ptr addrspace(1) %src, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %keep = load <4 x i1>, ptr addrspace(1) %ptr1, align 1
  %src.at = getelementptr <4 x i32>, ptr addrspace(1) %src, i32 %lane
  %row = load <4 x i32>, ptr addrspace(1) %src.at, align 16
  %kept = select <4 x i1> %keep, <4 x i32> %row, <4 x i32> zeroinitializer
  store <4 x i32> %kept, ptr addrspace(1) %ptr0, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
