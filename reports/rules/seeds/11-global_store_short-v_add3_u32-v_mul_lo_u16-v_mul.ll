; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 20 instructions become 4 products of a byte or half, 2 three-way sums and a store
; This does the same in 11 instructions, not 18:
;   s_load_dwordx8 s[8:15], s[4:5], 0x0
;   v_lshlrev_b32_e32 v0, 2, v0
;   v_mov_b32_e32 v1, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_dword v0, v0, s[8:9]
;   s_lshr_b32 s1, s13, 16
;   v_mul_lo_u16_sdwa v2, s14, s14 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
;   v_mul_lo_u16_sdwa v3, s12, s12 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
;   v_add3_u32 v2, s1, v2, v3
;   s_waitcnt vmcnt(0)
;   v_mul_u32_u24_sdwa v0, s13, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
;   v_add3_u32 v0, v2, v0, 64
;   global_store_short v1, v0, s[10:11]
;   s_endpgm

; CHECK: s_load_dwordx8 s[8:15], s[4:5], 0x0
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: v_lshlrev_b32_e32 v0, 2, v0
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_dword v0, v0, s[8:9]
; CHECK: s_lshr_b32 s2, s14, 16
; CHECK: s_lshr_b32 s1, s13, 16
; CHECK: s_mul_i32 s2, s14, s2
; CHECK: s_add_i32 s1, s1, s2
; CHECK: s_lshr_b32 s0, s12, 16
; CHECK: s_and_b32 s3, s13, 0xff
; CHECK: v_mov_b32_e32 v2, s1
; CHECK: s_mul_i32 s0, s0, s12
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b32_e32 v0, 24, v0
; CHECK: v_mad_legacy_u16 v0, s3, v0, v2
; CHECK: v_add_u16_e32 v0, s0, v0
; CHECK: v_add_u16_e32 v0, 64, v0
; CHECK: global_store_short v1, v0, s[10:11]
; CHECK: s_endpgm

define amdgpu_kernel void @dot4_7(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr3, i16 %arg0, i16 %arg1, i16 %arg2, i16 %arg3, i16 %arg4, i16 %arg5) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v2 = load i32, ptr addrspace(1) %p1, align 4
  %v12 = mul i16 %arg4, %arg5
  %v19 = lshr i32 %v2, 24
  %v21 = trunc i32 %v19 to i16
  %v23 = and i16 %arg2, 255
  %v24 = mul i16 %v23, %v21
  %v30 = mul i16 %arg1, %arg0
  %v31 = add i16 %arg3, %v12
  %v32 = add i16 %v31, %v24
  %v33 = add i16 %v30, %v32
  %v34 = add i16 %v33, 64
  store i16 %v34, ptr addrspace(1) %ptr3, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
