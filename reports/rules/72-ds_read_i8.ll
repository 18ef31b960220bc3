; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: ds_read_b32, v_bfe_i32, v_lshrrev_b32 -> ds_read_i8
; This does the same in 4 instructions, not 7:
;   s_load_b128 s[0:3], s[4:5], 0
;   s_waitcnt lgkmcnt(0)
;   v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v0, s0
;   ds_load_i8 v0, v0 offset:2
;   s_waitcnt lgkmcnt(0)
;   global_store_b16 v1, v0, s[2:3]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s2, s[4:5], 0x0
; CHECK: s_load_b64 s[0:1], s[4:5], 0x8
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v0, s2
; CHECK: ds_load_b32 v0, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_lshrrev_b32_e32 v0, 16, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_bfe_i32 v0, v0, 0, 8
; CHECK: global_store_b16 v1, v0, s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @dot4_13(ptr addrspace(3) align 4 %ptr2, ptr addrspace(1) %ptr5) {
  %v6 = load <4 x i8>, ptr addrspace(3) %ptr2, align 4
  %v24 = extractelement <4 x i8> %v6, i32 2
  %v25 = sext i8 %v24 to i16
  store i16 %v25, ptr addrspace(1) %ptr5, align 4
  ret void
}
