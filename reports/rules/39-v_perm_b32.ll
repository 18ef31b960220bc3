; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 < %s | FileCheck %s

; FIXME: 5 instructions -> v_perm_b32
; This does the same in 7 instructions, not 13:
;   s_load_b256 s[0:7], s[4:5], 0
;   v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v3, 0x5000304
;   s_wait_kmcnt 0x0
;   global_load_b32 v1, v0, s[6:7]
;   s_wait_kmcnt 0x0
;   v_perm_b32 v3, s3, s2, v3
;   s_wait_loadcnt 0x0
;   v_perm_b32 v1, v1, s4, 0x30205
;   v_dot4_i32_iu8 v1, v3, v1, 0 neg_lo:[1,1,0]
;   global_store_b32 v0, v1, s[0:1]
;   s_endpgm

; CHECK: s_load_b64 s[0:1], s[4:5], 0x18
; CHECK: v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v3, 0x5000304
; CHECK: v_mov_b32_e32 v2, 0x407030c
; CHECK: s_wait_kmcnt 0x0
; CHECK: global_load_b32 v1, v0, s[0:1]
; CHECK: s_clause 0x1
; CHECK: s_load_b96 s[0:2], s[4:5], 0x8
; CHECK: s_load_b64 s[4:5], s[4:5], 0x0
; CHECK: s_wait_kmcnt 0x0
; CHECK: s_lshl_b32 s3, s2, 8
; CHECK: v_perm_b32 v3, s1, s0, v3
; CHECK: v_perm_b32 v2, s2, s3, v2
; CHECK: s_wait_loadcnt 0x0
; CHECK: v_perm_b32 v1, v1, v1, 0xc0c0c01
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_or_b32_e32 v1, v2, v1
; CHECK: v_dot4_i32_iu8 v1, v3, v1, 0 neg_lo:[1,1,0]
; CHECK: global_store_b32 v0, v1, s[4:5]
; CHECK: s_endpgm

define amdgpu_kernel void @dot4_20(ptr addrspace(1) %ptr2, i8 %arg0, i16 %arg1, i8 %arg3, i8 %arg4, i32 %arg5, ptr addrspace(1) %ptr5) {
  %v1 = load <2 x i16>, ptr addrspace(1) %ptr5, align 1
  %v5 = sext i8 %arg4 to i32
  %v6 = trunc i32 %arg5 to i8
  %v7 = sext i8 %v6 to i32
  %v8 = mul i32 %v5, %v7
  %v9 = extractelement <2 x i16> %v1, i32 0
  %v10 = ashr i16 %v9, 8
  %v11 = sext i16 %v10 to i32
  %v17 = sext i8 %arg3 to i32
  %v18 = mul i32 %v17, %v11
  %v21 = ashr i16 %arg1, 8
  %v22 = sext i16 %v21 to i32
  %v23 = shl i32 %arg5, 8
  %v24 = ashr i32 %v23, 24
  %v25 = mul i32 %v24, %v22
  %v29 = sext i8 %arg0 to i32
  %v30 = ashr i32 %arg5, 24
  %v31 = mul i32 %v30, %v29
  %v33 = add i32 %v25, %v18
  %v34 = add i32 %v33, %v31
  %v35 = add i32 %v8, %v34
  store i32 %v35, ptr addrspace(1) %ptr2, align 4
  ret void
}
