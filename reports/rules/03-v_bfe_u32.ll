; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: s_bfe_u32, v_mov_b32, v_readfirstlane_b32 -> v_bfe_u32
; This does the same in 13 instructions, not 20:
;   s_load_b128 s[0:3], s[4:5], 0
;   s_waitcnt lgkmcnt(0)
;   v_dual_mov_b32 v8, 0 :: v_dual_mov_b32 v9, s0
;   ds_load_u8_d16 v9, v9
;   s_waitcnt lgkmcnt(0)
;   v_lshrrev_b32_e32 v3, 7, v9
;   v_bfe_u32 v2, v9, 6, 1
;   v_bfe_u32 v0, v9, 4, 1
;   v_bfe_u32 v5, v9, 1, 1
;   v_bfe_u32 v1, v9, 5, 1
;   v_and_b32_e32 v4, 1, v9
;   v_bfe_u32 v7, v9, 3, 1
;   v_bfe_u32 v6, v9, 2, 1
;   global_store_b128 v8, v[0:3], s[2:3] offset:16
;   global_store_b128 v8, v[4:7], s[2:3]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s2, s[4:5], 0x0
; CHECK: s_load_b64 s[0:1], s[4:5], 0x8
; CHECK: v_mov_b32_e32 v8, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v0, s2
; CHECK: ds_load_u8_d16 v0, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_readfirstlane_b32 s2, v0
; CHECK: v_and_b32_e32 v1, 0xffff, v0
; CHECK: s_bfe_u32 s5, s2, 0x10005
; CHECK: s_bfe_u32 s7, s2, 0x10004
; CHECK: s_bfe_u32 s3, s2, 0x10003
; CHECK: s_bfe_u32 s4, s2, 0x10001
; CHECK: s_and_b32 s6, s2, 1
; CHECK: s_bfe_u32 s2, s2, 0x10002
; CHECK: v_lshrrev_b32_e32 v3, 7, v1
; CHECK: v_bfe_u32 v2, v1, 6, 1
; CHECK: v_dual_mov_b32 v0, s7 :: v_dual_mov_b32 v5, s4
; CHECK: v_dual_mov_b32 v1, s5 :: v_dual_mov_b32 v4, s6
; CHECK: v_dual_mov_b32 v7, s3 :: v_dual_mov_b32 v6, s2
; CHECK: s_clause 0x1
; CHECK: global_store_b128 v8, v[0:3], s[0:1] offset:16
; CHECK: global_store_b128 v8, v[4:7], s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_zext_v8i1_to_v8i32(ptr addrspace(3) %src, ptr addrspace(1) %ptr0) {
  %bits = load <8 x i1>, ptr addrspace(3) %src, align 1
  %wide = zext <8 x i1> %bits to <8 x i32>
  store <8 x i32> %wide, ptr addrspace(1) %ptr0, align 32
  ret void
}
