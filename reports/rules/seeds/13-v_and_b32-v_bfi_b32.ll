; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 42 instructions become a bit-field insert and a mask
; This does the same in 17 instructions, not 48:
;   s_load_dwordx8 s[12:19], s[4:5], 0
;   v_mov_b32_e32 v0, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_ubyte v1, v0, s[16:17]
;   global_load_ubyte v2, v0, s[14:15] sc0 sc1
;   s_waitcnt vmcnt(0)
;   v_readfirstlane_b32 s2, v1
;   v_readfirstlane_b32 s8, v2
;   s_nop 1
;   v_bfi_b32 v1, v1, s8, 1
;   v_and_b32_e32 v2, 1, v1
;   v_mov_b32_e32 v4, s2
;   v_bfi_b32 v1, v4, s8, 2
;   v_and_b32_e32 v1, 2, v1
;   v_bfi_b32 v3, v4, s8, 4
;   v_and_b32_e32 v3, 4, v3
;   v_add3_u32 v1, v2, v1, v3
;   v_bfi_b32 v2, v4, s8, 8
;   v_and_or_b32 v1, 15, v2, v1
;   global_store_byte v0, v1, s[12:13]
;   s_endpgm

; CHECK: s_load_dwordx2 s[6:7], s[4:5], 0x10
; CHECK: s_load_dwordx4 s[0:3], s[4:5], 0x0
; CHECK: v_mov_b32_e32 v0, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_ubyte v1, v0, s[6:7]
; CHECK: global_load_ubyte v2, v0, s[2:3] sc0 sc1
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_readfirstlane_b32 s2, v1
; CHECK: s_and_b32 s6, 8, s2
; CHECK: s_and_b32 s4, 4, s2
; CHECK: s_bitcmp1_b32 s2, 1
; CHECK: s_cselect_b64 s[2:3], -1, 0
; CHECK: s_cmp_lg_u32 s4, 0
; CHECK: v_readfirstlane_b32 s8, v2
; CHECK: s_cselect_b64 s[4:5], -1, 0
; CHECK: s_cmp_lg_u32 s6, 0
; CHECK: s_cselect_b64 s[6:7], -1, 0
; CHECK: s_and_b32 s14, 8, s8
; CHECK: s_and_b32 s12, 4, s8
; CHECK: s_and_b32 s10, 1, s8
; CHECK: s_bitcmp1_b32 s8, 1
; CHECK: s_cselect_b64 s[8:9], -1, 0
; CHECK: s_cmp_eq_u32 s10, 1
; CHECK: s_cselect_b64 s[10:11], -1, 0
; CHECK: s_cmp_lg_u32 s12, 0
; CHECK: v_and_b32_e32 v1, 1, v1
; CHECK: s_cselect_b64 s[12:13], -1, 0
; CHECK: s_cmp_lg_u32 s14, 0
; CHECK: v_cmp_eq_u32_e32 vcc, 1, v1
; CHECK: s_cselect_b64 s[14:15], -1, 0
; CHECK: s_xor_b64 s[2:3], s[2:3], -1
; CHECK: s_xor_b64 s[16:17], vcc, -1
; CHECK: s_or_b64 s[2:3], s[2:3], s[8:9]
; CHECK: s_xor_b64 s[4:5], s[4:5], -1
; CHECK: v_cndmask_b32_e64 v1, 0, 1, s[2:3]
; CHECK: s_or_b64 s[2:3], s[16:17], s[10:11]
; CHECK: s_xor_b64 s[6:7], s[6:7], -1
; CHECK: v_cndmask_b32_e64 v2, 0, 1, s[2:3]
; CHECK: s_or_b64 s[2:3], s[4:5], s[12:13]
; CHECK: v_cndmask_b32_e64 v3, 0, 1, s[2:3]
; CHECK: s_or_b64 s[2:3], s[6:7], s[14:15]
; CHECK: v_lshlrev_b32_e32 v1, 1, v1
; CHECK: v_cndmask_b32_e64 v4, 0, 1, s[2:3]
; CHECK: v_lshlrev_b32_e32 v3, 2, v3
; CHECK: v_or_b32_e32 v1, v2, v1
; CHECK: v_or_b32_e32 v1, v1, v3
; CHECK: v_lshlrev_b32_e32 v2, 3, v4
; CHECK: v_or_b32_e32 v1, v1, v2
; CHECK: v_and_b32_e32 v1, 15, v1
; CHECK: global_store_byte v0, v1, s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @i1_62(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v4 = load <4 x i1>, ptr addrspace(1) %ptr4, align 1
  %v7 = load volatile <4 x i1>, ptr addrspace(1) %ptr3, align 1
  %v8 = select <4 x i1> %v4, <4 x i1> %v7, <4 x i1> <i1 true, i1 true, i1 true, i1 true>
  store <4 x i1> %v8, ptr addrspace(1) %ptr1, align 1
  ret void
}
