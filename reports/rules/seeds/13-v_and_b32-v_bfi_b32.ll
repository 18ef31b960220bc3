; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 42 instructions become a bit-field insert and a mask
; This does the same in 9 instructions, not 51:
;   s_load_dwordx8 s[8:15], s[4:5], 0
;   v_mov_b32_e32 v2, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_ubyte v0, v0, s[8:9] offset:2
;   v_mov_b32_e32 v1, s10
;   ds_read_u8 v1, v1 offset:6
;   s_waitcnt lgkmcnt(0)
;   v_readfirstlane_b32 s0, v1
;   s_waitcnt vmcnt(0)
;   s_nop 0
;   v_bfi_b32 v0, v0, s0, 15
;   v_and_b32_e32 v0, 15, v0
;   global_store_byte v2, v0, s[12:13]
;   s_endpgm

; CHECK: s_load_dwordx2 s[0:1], s[4:5], 0x0
; CHECK: s_load_dword s2, s[4:5], 0x8
; CHECK: s_load_dwordx2 s[6:7], s[4:5], 0x10
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_ubyte v0, v0, s[0:1] offset:2
; CHECK: v_mov_b32_e32 v1, s2
; CHECK: ds_read_u8 v1, v1 offset:6
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_readfirstlane_b32 s0, v1
; CHECK: s_and_b32 s1, 8, s0
; CHECK: s_and_b32 s2, 4, s0
; CHECK: s_and_b32 s3, 1, s0
; CHECK: s_bitcmp1_b32 s0, 1
; CHECK: s_cselect_b64 s[8:9], -1, 0
; CHECK: s_cmp_eq_u32 s3, 1
; CHECK: s_cselect_b64 s[10:11], -1, 0
; CHECK: s_cmp_lg_u32 s2, 0
; CHECK: s_cselect_b64 s[12:13], -1, 0
; CHECK: s_cmp_lg_u32 s1, 0
; CHECK: s_cselect_b64 s[14:15], -1, 0
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b16_e32 v1, 1, v0
; CHECK: v_and_b32_e32 v3, 1, v0
; CHECK: v_lshrrev_b16_e32 v4, 2, v0
; CHECK: v_and_b32_e32 v1, 1, v1
; CHECK: v_lshrrev_b16_e32 v0, 3, v0
; CHECK: v_cmp_eq_u32_e32 vcc, 1, v3
; CHECK: v_and_b32_e32 v3, 1, v4
; CHECK: v_cmp_eq_u32_e64 s[0:1], 1, v1
; CHECK: v_and_b32_e32 v0, 1, v0
; CHECK: v_cmp_eq_u32_e64 s[2:3], 1, v3
; CHECK: s_xor_b64 s[0:1], s[0:1], -1
; CHECK: v_cmp_eq_u32_e64 s[4:5], 1, v0
; CHECK: s_xor_b64 s[16:17], vcc, -1
; CHECK: s_xor_b64 s[2:3], s[2:3], -1
; CHECK: s_or_b64 s[0:1], s[0:1], s[8:9]
; CHECK: s_xor_b64 s[4:5], s[4:5], -1
; CHECK: s_or_b64 s[10:11], s[16:17], s[10:11]
; CHECK: v_cndmask_b32_e64 v1, 0, 1, s[0:1]
; CHECK: s_or_b64 s[0:1], s[2:3], s[12:13]
; CHECK: v_cndmask_b32_e64 v0, 0, 1, s[10:11]
; CHECK: v_cndmask_b32_e64 v3, 0, 1, s[0:1]
; CHECK: s_or_b64 s[0:1], s[4:5], s[14:15]
; CHECK: v_lshlrev_b16_e32 v1, 1, v1
; CHECK: v_cndmask_b32_e64 v4, 0, 1, s[0:1]
; CHECK: v_lshlrev_b16_e32 v3, 2, v3
; CHECK: v_or_b32_e32 v0, v0, v1
; CHECK: v_or_b32_e32 v0, v0, v3
; CHECK: v_lshlrev_b16_e32 v1, 3, v4
; CHECK: v_or_b32_e32 v0, v0, v1
; CHECK: v_and_b32_e32 v0, 15, v0
; CHECK: global_store_byte v2, v0, s[6:7]
; CHECK: s_endpgm

@i1_62.lds0 = internal addrspace(3) global [3 x i8] undef, align 1

define amdgpu_kernel void @i1_62(ptr addrspace(4) noalias %ptr0, i32 %arg1, ptr addrspace(3) %ptr2, ptr addrspace(1) %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = zext i32 %v0 to i64
  %p2 = getelementptr inbounds [1 x i8], ptr addrspace(4) %ptr0, i64 %v1
  %p3 = getelementptr inbounds i8, ptr addrspace(4) %p2, i64 2
  %v4 = load <4 x i1>, ptr addrspace(4) %p3, align 1
  %p5 = getelementptr [1 x i8], ptr addrspace(3) @i1_62.lds0, i32 %arg1
  %p6 = getelementptr i8, ptr addrspace(3) %p5, i32 6
  %v7 = load volatile <4 x i1>, ptr addrspace(3) %p6, align 1
  %v8 = select <4 x i1> %v4, <4 x i1> %v7, <4 x i1> <i1 true, i1 true, i1 true, i1 true>
  store <4 x i1> %v8, ptr addrspace(1) %ptr1, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
