; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: v_and_b32, v_lshrrev_b32, v_mov_b32 -> v_lshrrev_b32
; This does the same in 7 instructions, not 9:
;   s_load_dwordx4 s[0:3], s[8:9], 0x0
;   v_mov_b32_e32 v3, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_ubyte v2, v3, s[0:1]
;   s_waitcnt vmcnt(0)
;   v_and_b32_e32 v0, 1, v2
;   v_bfe_u32 v1, v2, 1, 1
;   v_lshrrev_b32_e32 v2, 2, v2
;   global_store_dwordx3 v3, v[0:2], s[2:3]
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK: v_mov_b32_e32 v3, 0
; CHECK: v_mov_b32_e32 v4, 2
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_ubyte v2, v3, s[0:1]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_and_b32_e32 v0, 1, v2
; CHECK: v_bfe_u32 v1, v2, 1, 1
; CHECK: v_lshrrev_b32_sdwa v2, v4, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
; CHECK: v_and_b32_e32 v2, 0xffff, v2
; CHECK: global_store_dwordx3 v3, v[0:2], s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_zext_v3i1_to_v3i32(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) {
  %bits = load <3 x i1>, ptr addrspace(1) %ptr0, align 1
  %wide = zext <3 x i1> %bits to <3 x i32>
  store <3 x i32> %wide, ptr addrspace(1) %ptr1, align 16
  ret void
}
