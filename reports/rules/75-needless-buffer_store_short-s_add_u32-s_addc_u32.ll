; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: buffer_store_short, s_add_u32, s_addc_u32, v_mov_b32 -> nothing
; This does the same in 9 instructions, not 22:
;   s_load_dwordx4 s[4:7], s[8:9], 0
;   v_mov_b32_e32 v2, 0
;   s_waitcnt lgkmcnt(0)
;   s_waitcnt vmcnt(0)
;   v_bfe_u32 v3, s4, 4, 1
;   v_bfe_i32 v0, s4, 2, 2
;   v_and_b32_e32 v1, 0x10001, v0
;   v_bfe_i32 v0, s4, 0, 2
;   v_and_b32_e32 v0, 0x10001, v0
;   global_store_short v2, v3, s[6:7] offset:8
;   global_store_dwordx2 v2, v[0:1], s[6:7]
;   s_endpgm

; CHECK: s_load_dword s6, s[8:9], 0x0
; CHECK: s_load_dwordx2 s[4:5], s[8:9], 0x8
; CHECK: s_add_u32 s0, s0, s17
; CHECK: s_addc_u32 s1, s1, 0
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v0, s6
; CHECK: buffer_store_short v0, off, s[0:3], 0
; CHECK: buffer_load_ubyte v0, off, s[0:3], 0
; CHECK: s_mov_b32 s6, 0x5040100
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b16_e32 v1, 4, v0
; CHECK: v_and_b32_e32 v3, 1, v0
; CHECK: v_lshrrev_b16_e32 v4, 1, v0
; CHECK: v_lshrrev_b16_e32 v5, 2, v0
; CHECK: v_lshrrev_b16_e32 v0, 3, v0
; CHECK: v_and_b32_e32 v6, 1, v1
; CHECK: v_and_b32_e32 v4, 1, v4
; CHECK: v_and_b32_e32 v1, 1, v5
; CHECK: v_and_b32_e32 v0, 1, v0
; CHECK: v_perm_b32 v1, v0, v1, s6
; CHECK: v_perm_b32 v0, v4, v3, s6
; CHECK: global_store_short v2, v6, s[4:5] offset:8
; CHECK: global_store_dwordx2 v2, v[0:1], s[4:5]
; CHECK: s_endpgm

define amdgpu_kernel void @i1_78(<5 x i1> %arg0, ptr addrspace(1) %ptr0) {
  %v0 = zext <5 x i1> %arg0 to <5 x i16>
  store <5 x i16> %v0, ptr addrspace(1) %ptr0, align 4
  ret void
}
