; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 20 instructions become 4 products of a byte or half, 2 three-way sums and a store
; This does the same in 14 instructions, not 24:
;   s_load_dwordx8 s[8:15], s[4:5], 0
;   v_mov_b32_e32 v1, 0
;   v_lshlrev_b32_e32 v0, 2, v0
;   s_waitcnt lgkmcnt(0)
;   global_load_dword v4, v0, s[8:9]
;   s_add_u32 s0, s10, -8192
;   s_addc_u32 s1, s11, -1
;   global_load_dword v0, v0, s[0:1] offset:-4
;   s_waitcnt vmcnt(0)
;   v_mul_u32_u24_sdwa v2, v4, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
;   v_mul_lo_u16_sdwa v3, v4, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
;   v_mul_u32_u24_sdwa v5, v4, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_2
;   v_add3_u32 v2, v2, v3, v5
;   v_mul_u32_u24_sdwa v0, v4, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
;   v_add3_u32 v0, v2, v0, 64
;   global_store_short v1, v0, s[14:15]
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[4:5], 0x0
; CHECK: s_load_dwordx2 s[6:7], s[4:5], 0x18
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: v_lshlrev_b32_e32 v0, 2, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_lshl_add_u64 v[2:3], s[2:3], 0, v[0:1]
; CHECK: v_add_co_u32_e32 v2, vcc, 0xffffe000, v2
; CHECK: global_load_dword v4, v0, s[0:1]
; CHECK: s_nop 0
; CHECK: v_addc_co_u32_e32 v3, vcc, -1, v3, vcc
; CHECK: global_load_dword v0, v[2:3], off offset:-4
; CHECK: s_movk_i32 s0, 0xff
; CHECK: s_mov_b32 s1, 0xc0c0100
; CHECK: s_mov_b32 s2, 0xc0c0003
; CHECK: s_waitcnt vmcnt(1)
; CHECK: v_and_b32_sdwa v2, v4, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; CHECK: v_lshrrev_b16_e32 v3, 8, v4
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_mul_lo_u16_sdwa v2, v0, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; CHECK: v_ashrrev_i16_e32 v5, 8, v0
; CHECK: v_lshrrev_b32_e32 v0, 16, v0
; CHECK: v_mad_legacy_u16 v2, v5, v3, v2
; CHECK: v_perm_b32 v0, v0, v0, s1
; CHECK: v_perm_b32 v3, v4, v4, s2
; CHECK: v_dot4_u32_u8 v0, v3, v0, v2
; CHECK: s_nop 2
; CHECK: v_add_u16_e32 v0, 64, v0
; CHECK: global_store_short v1, v0, s[6:7]
; CHECK: s_endpgm

define amdgpu_kernel void @dot4_7(ptr addrspace(1) %ptr0, ptr addrspace(4) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v2 = load i32, ptr addrspace(1) %p1, align 4
  %p3 = getelementptr [4 x i8], ptr addrspace(4) %ptr1, i32 %v0
  %p4 = getelementptr i8, ptr addrspace(4) %p3, i64 -8196
  %v5 = load <2 x i16>, ptr addrspace(4) %p4, align 2
  %v6 = lshr i32 %v2, 16
  %v7 = trunc i32 %v6 to i8
  %v8 = zext i8 %v7 to i16
  %v9 = extractelement <2 x i16> %v5, i32 0
  %v10 = trunc i16 %v9 to i8
  %v11 = zext i8 %v10 to i16
  %v12 = mul i16 %v11, %v8
  %v13 = lshr i32 %v2, 8
  %v14 = trunc i32 %v13 to i8
  %v15 = zext i8 %v14 to i16
  %v16 = extractelement <2 x i16> %v5, i32 0
  %v17 = ashr i16 %v16, 8
  %v18 = mul i16 %v17, %v15
  %v19 = lshr i32 %v2, 24
  %v20 = and i32 %v19, 255
  %v21 = trunc i32 %v20 to i16
  %v22 = extractelement <2 x i16> %v5, i32 1
  %v23 = and i16 %v22, 255
  %v24 = mul i16 %v23, %v21
  %v25 = trunc i32 %v2 to i8
  %v26 = zext i8 %v25 to i16
  %v27 = extractelement <2 x i16> %v5, i32 1
  %v28 = lshr i16 %v27, 8
  %v29 = and i16 %v28, 255
  %v30 = mul i16 %v26, %v29
  %v31 = add i16 %v18, %v12
  %v32 = add i16 %v31, %v24
  %v33 = add i16 %v30, %v32
  %v34 = add i16 %v33, 64
  store i16 %v34, ptr addrspace(1) %ptr3, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
