; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: v_bfe_i32, v_lshrrev_b32 -> v_bfe_i32
; This does the same in 8 instructions, not 9:
;   s_load_dwordx4 s[0:3], s[8:9], 0x0
;   v_mov_b32_e32 v4, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_ubyte v1, v4, s[2:3]
;   s_waitcnt vmcnt(0)
;   v_bfe_i32 v0, v1, 0, 1
;   v_bfe_i32 v2, v1, 1, 1
;   v_ashrrev_i32_e32 v1, 31, v0
;   v_ashrrev_i32_e32 v3, 31, v2
;   global_store_dwordx4 v4, v[0:3], s[0:1]
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK: v_mov_b32_e32 v4, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_ubyte v0, v4, s[2:3]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b32_e32 v2, 1, v0
; CHECK: v_bfe_i32 v0, v0, 0, 1
; CHECK: v_bfe_i32 v2, v2, 0, 1
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_ashrrev_i32_e32 v3, 31, v2
; CHECK: global_store_dwordx4 v4, v[0:3], s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_sext_v2i1_to_v2i64(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) {
  %bits = load <2 x i1>, ptr addrspace(1) %ptr1, align 1
  %wide = sext <2 x i1> %bits to <2 x i64>
  store <2 x i64> %wide, ptr addrspace(1) %ptr0, align 16
  ret void
}
