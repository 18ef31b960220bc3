; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: 15 instructions -> v_add3_u32, 2 x v_add_u32, v_mov_b32, 4 x v_mul_u32_u24
; This does the same in 10 instructions, not 21:
;   s_load_dwordx8 s[0:7], s[8:9], 0
;   v_mov_b32_e32 v0, 0
;   s_waitcnt lgkmcnt(0)
;   v_mov_b32_e32 v1, s0
;   v_mul_u32_u24_sdwa v2, v1, s4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
;   v_mul_u32_u24_sdwa v3, v1, s4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
;   v_mul_u32_u24_sdwa v4, v1, s4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
;   v_mul_u32_u24_sdwa v1, v1, s4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
;   v_add_u32_e32 v1, v4, v1
;   v_add3_u32 v1, v2, v3, v1
;   global_store_dword v0, v1, s[2:3]
;   s_endpgm

; CHECK: s_load_dword s2, s[8:9], 0x0
; CHECK: s_load_dword s3, s[8:9], 0x10
; CHECK: s_load_dwordx2 s[0:1], s[8:9], 0x8
; CHECK: v_mov_b32_e32 v0, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_lshr_b32 s4, s2, 24
; CHECK: s_bfe_u32 s5, s2, 0x80008
; CHECK: s_lshr_b32 s6, s3, 24
; CHECK: s_bfe_u32 s7, s3, 0x80008
; CHECK: s_and_b32 s8, s3, 0xff
; CHECK: s_bfe_u32 s3, s3, 0x80010
; CHECK: s_and_b32 s9, s2, 0xff
; CHECK: s_bfe_u32 s2, s2, 0x80010
; CHECK: s_mul_i32 s8, s8, s9
; CHECK: s_mul_i32 s6, s6, s4
; CHECK: s_mul_i32 s3, s3, s2
; CHECK: s_mul_i32 s2, s7, s5
; CHECK: s_add_i32 s2, s2, s6
; CHECK: s_add_i32 s3, s8, s3
; CHECK: s_add_i32 s2, s3, s2
; CHECK: v_mov_b32_e32 v1, s2
; CHECK: global_store_dword v0, v1, s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @dot4_32(<4 x i8> %arg2, ptr addrspace(1) %ptr2, <4 x i8> %arg0) {
  %v8 = zext <4 x i8> %arg0 to <4 x i32>
  %v9 = zext <4 x i8> %arg2 to <4 x i32>
  %v10 = mul <4 x i32> %v8, %v9
  %v11 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v10)
  store i32 %v11, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
