; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: A move and a store are not needed
; This does the same in 8 instructions, not 16:
;   s_load_b128 s[0:3], s[4:5], 0
;   s_waitcnt lgkmcnt(0)
;   v_bfe_i32 v0, s0, 0, 2
;   s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
;   v_dual_mov_b32 v2, 0 :: v_dual_and_b32 v3, 0x10001, v0
;   v_bfe_i32 v0, s0, 2, 2
;   v_and_b32_e32 v4, 0x10001, v0
;   v_bfe_u32 v0, s0, 4, 1
;   s_clause 0x1
;   global_store_b16 v2, v0, s[2:3] offset:8
;   global_store_b64 v2, v[3:4], s[2:3]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s2, s[4:5], 0x0
; CHECK: s_load_b64 s[0:1], s[4:5], 0x8
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_dual_mov_b32 v5, 0 :: v_dual_mov_b32 v0, s2
; CHECK: scratch_store_b16 off, v0, off
; CHECK: scratch_load_d16_u8 v0, off, off
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b16 v0.h, 4, v0.l
; CHECK: v_lshrrev_b16 v1.l, 1, v0.l
; CHECK: v_lshrrev_b16 v1.h, 3, v0.l
; CHECK: v_lshrrev_b16 v2.l, 2, v0.l
; CHECK: v_and_b16 v3.l, v0.l, 1
; CHECK: v_and_b16 v0.l, v0.h, 1
; CHECK: v_and_b16 v3.h, v1.l, 1
; CHECK: v_and_b16 v4.h, v1.h, 1
; CHECK: v_and_b16 v4.l, v2.l, 1
; CHECK: s_clause 0x1
; CHECK: global_store_b16 v5, v0, s[0:1] offset:8
; CHECK: global_store_b64 v5, v[3:4], s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @i1_78(<5 x i1> %arg0, ptr addrspace(1) %ptr0) {
  %v0 = zext <5 x i1> %arg0 to <5 x i16>
  store <5 x i16> %v0, ptr addrspace(1) %ptr0, align 4
  ret void
}
