; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 < %s | FileCheck %s

; FIXME: 2 x ds_store_2addr_b32 -> ds_store_2addr_b64
; This does the same in 5 instructions, not 7:
;   s_load_b256 s[0:7], s[4:5], 0
;   s_wait_kmcnt 0x0
;   v_dual_mov_b32 v0, s4 :: v_dual_mov_b32 v1, s2
;   v_dual_mov_b32 v2, s3 :: v_dual_mov_b32 v3, s0
;   v_mov_b32_e32 v4, s1
;   ds_store_2addr_b64 v0, v[3:4], v[1:2] offset1:1
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s6, s[4:5], 0x10
; CHECK: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK: s_wait_kmcnt 0x0
; CHECK: v_dual_mov_b32 v0, s6 :: v_dual_mov_b32 v1, s2
; CHECK: v_dual_mov_b32 v2, s3 :: v_dual_mov_b32 v3, s0
; CHECK: v_mov_b32_e32 v4, s1
; CHECK: ds_store_2addr_b32 v0, v1, v2 offset0:2 offset1:3
; CHECK: ds_store_2addr_b32 v0, v3, v4 offset1:1
; CHECK: s_endpgm

define amdgpu_kernel void @lds_109(<4 x i32> %arg1, ptr addrspace(3) %ptr1) {
  store <4 x i32> %arg1, ptr addrspace(3) %ptr1, align 4
  ret void
}
