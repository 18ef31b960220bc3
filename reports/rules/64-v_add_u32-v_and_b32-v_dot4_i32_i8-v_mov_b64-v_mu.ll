; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 15 instructions -> v_add_u32, v_and_b32, v_dot4_i32_i8, v_mov_b64, v_mul_i32_i24
; This does the same in 14 instructions, not 28:
;   s_load_dwordx16 s[8:23], s[4:5], 0
;   v_mov_b32_e32 v1, 0
;   ds_read_b32 v1, v1
;   s_waitcnt lgkmcnt(0)
;   s_and_b32 s2, s12, 1
;   v_lshlrev_b32_e64 v0, 2, s2
;   global_load_dword v0, v0, s[14:15]
;   s_waitcnt lgkmcnt(0)
;   s_load_dword s7, s[8:9], 0
;   s_load_dword s17, s[10:11], 0
;   s_waitcnt lgkmcnt(0)
;   s_waitcnt vmcnt(0)
;   v_mov_b64_e32 v[6:7], s[16:17]
;   v_and_b32_e32 v2, 0xffff0000, v7
;   v_mul_i32_i24_sdwa v0, sext(v1), sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
;   v_add_u32_e32 v0, s7, v0
;   v_dot4_i32_i8 v4, v1, v2, v0
;   s_nop 2
;   ds_write_b32 v6, v4
;   s_endpgm

; CHECK: s_load_dword s2, s[4:5], 0x10
; CHECK: s_load_dwordx2 s[0:1], s[4:5], 0x18
; CHECK: s_load_dword s6, s[4:5], 0x20
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: ds_read_b32 v1, v1
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s2, s2, 1
; CHECK: s_lshl_b32 s2, s2, 2
; CHECK: v_mov_b32_e32 v0, s2
; CHECK: global_load_dword v0, v0, s[0:1]
; CHECK: s_load_dwordx4 s[0:3], s[4:5], 0x0
; CHECK: s_mov_b32 s4, 0xc05010c
; CHECK: s_mov_b32 s5, 0xc0c0c02
; CHECK: v_mov_b32_e32 v2, 0xc07010c
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_load_dword s7, s[0:1], 0x0
; CHECK: s_load_dword s8, s[2:3], 0x0
; CHECK: v_mov_b32_e32 v3, 0xc0c0c03
; CHECK: v_lshrrev_b32_e32 v4, 16, v1
; CHECK: v_perm_b32 v5, v1, v1, s5
; CHECK: v_perm_b32 v1, v4, v1, s4
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_lshl_b32 s0, s8, 8
; CHECK: v_perm_b32 v3, s0, s0, v3
; CHECK: v_or_b32_e32 v1, v1, v5
; CHECK: v_mov_b32_e32 v4, s7
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_perm_b32 v0, s8, v0, v2
; CHECK: v_or_b32_e32 v0, v0, v3
; CHECK: v_dot4c_i32_i8_e32 v4, v0, v1
; CHECK: v_mov_b32_e32 v0, s6
; CHECK: s_nop 1
; CHECK: ds_write_b32 v0, v4
; CHECK: s_endpgm

@dot4_20.lds0 = internal addrspace(3) global [4 x i8] undef, align 1

define amdgpu_kernel void @dot4_20(ptr addrspace(1) %ptr0, ptr addrspace(4) align 4 %ptr1, i32 %arg2, ptr addrspace(4) %ptr3, ptr addrspace(3) %ptr4) {
  %v0 = load i32, ptr addrspace(1) %ptr0, align 4
  %v1 = load <2 x i16>, ptr addrspace(3) @dot4_20.lds0, align 1
  %v2 = load i32, ptr addrspace(4) %ptr1, align 4
  %v9 = extractelement <2 x i16> %v1, i32 0
  %v10 = ashr i16 %v9, 8
  %v11 = sext i16 %v10 to i32
  %v12 = and i32 %arg2, 1
  %p13 = getelementptr [4 x i8], ptr addrspace(4) %ptr3, i32 %v12
  %v14 = load i32, ptr addrspace(4) %p13, align 1
  %v15 = lshr i32 %v14, 8
  %v16 = trunc i32 %v15 to i8
  %v17 = sext i8 %v16 to i32
  %v18 = mul i32 %v17, %v11
  %v19 = extractelement <2 x i16> %v1, i32 1
  %v20 = shl i16 %v19, 8
  %v21 = ashr i16 %v20, 8
  %v22 = sext i16 %v21 to i32
  %v23 = shl i32 %v2, 8
  %v24 = ashr i32 %v23, 24
  %v25 = mul i32 %v24, %v22
  %v26 = extractelement <2 x i16> %v1, i32 1
  %v27 = lshr i16 %v26, 8
  %v28 = trunc i16 %v27 to i8
  %v29 = sext i8 %v28 to i32
  %v30 = ashr i32 %v2, 24
  %v31 = mul i32 %v30, %v29
  %v32 = add i32 %v0, %v25
  %v33 = add i32 %v32, %v18
  %v34 = add i32 %v33, %v31
  store i32 %v34, ptr addrspace(3) %ptr4, align 4
  ret void
}
