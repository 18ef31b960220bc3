; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: 6 instructions -> 2 x v_sub_u32
; This does the same in 18 instructions, not 30:
;   s_load_dwordx8 s[0:7], s[8:9], 0
;   v_mov_b32_e32 v2, 0
;   s_waitcnt lgkmcnt(0)
;   v_mov_b32_e32 v0, s0
;   ds_read2_b32 v[0:1], v0 offset0:1 offset1:2
;   s_waitcnt lgkmcnt(0)
;   v_mov_b32_e32 v3, s4
;   ds_read_b32 v4, v3
;   s_waitcnt lgkmcnt(0)
;   v_sub_u32_sdwa v3, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
;   v_sub_u32_sdwa v3, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
;   v_sub_u32_sdwa v5, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
;   v_sub_u32_sdwa v5, v5, v4 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
;   v_or_b32_sdwa v5, v3, v5 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
;   v_sub_u32_e32 v3, v0, v1
;   v_sub_u32_e32 v3, v3, v4
;   v_sub_u32_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
;   v_sub_u32_sdwa v0, v0, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
;   v_perm_b32 v0, v3, v0, 4
;   v_or_b32_sdwa v0, v0, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
;   global_store_dword v2, v0, s[2:3]
;   s_endpgm

; CHECK: s_load_dword s2, s[8:9], 0x0
; CHECK: s_load_dwordx2 s[0:1], s[8:9], 0x8
; CHECK: s_load_dword s3, s[8:9], 0x10
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v0, s2
; CHECK: ds_read2_b32 v[0:1], v0 offset0:1 offset1:2
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_readfirstlane_b32 s2, v0
; CHECK: v_mov_b32_e32 v0, s3
; CHECK: ds_read_b32 v0, v0
; CHECK: v_readfirstlane_b32 s4, v1
; CHECK: s_lshr_b32 s5, s2, 24
; CHECK: s_lshr_b32 s8, s4, 24
; CHECK: s_lshr_b32 s6, s2, 16
; CHECK: s_lshr_b32 s9, s4, 16
; CHECK: s_sub_i32 s5, s5, s8
; CHECK: s_bfe_u32 s7, s2, 0x80008
; CHECK: s_bfe_u32 s10, s4, 0x80008
; CHECK: s_sub_i32 s3, s6, s9
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_sub_u32_sdwa v1, s5, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
; CHECK: s_sub_i32 s6, s7, s10
; CHECK: s_sub_i32 s2, s2, s4
; CHECK: v_lshlrev_b32_e32 v1, 8, v1
; CHECK: v_sub_u32_sdwa v3, s3, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
; CHECK: v_or_b32_sdwa v1, v3, v1 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; CHECK: v_sub_u32_e32 v3, s2, v0
; CHECK: v_sub_u32_sdwa v0, s6, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
; CHECK: v_lshlrev_b32_e32 v0, 8, v0
; CHECK: v_or_b32_sdwa v0, v3, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; CHECK: v_or_b32_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; CHECK: global_store_dword v2, v0, s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_27(ptr addrspace(3) %ptr0, ptr addrspace(1) %ptr2, ptr addrspace(3) %ptr3) {
  %p0 = getelementptr i8, ptr addrspace(3) %ptr0, i32 4
  %v1 = load <4 x i8>, ptr addrspace(3) %p0, align 4
  %p2 = getelementptr i8, ptr addrspace(3) %ptr0, i32 8
  %v3 = load <4 x i8>, ptr addrspace(3) %p2, align 4
  %v5 = load <4 x i8>, ptr addrspace(3) %ptr3, align 4
  %v6 = sub <4 x i8> %v1, %v3
  %v7 = sub <4 x i8> %v6, %v5
  store <4 x i8> %v7, ptr addrspace(1) %ptr2, align 4
  ret void
}
