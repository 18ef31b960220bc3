; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 29 instructions become a 64-bit move, 8 products of a byte or half, 3 three-way sums, a sum and a difference
; This does the same in 20 instructions, not 36:
;   s_load_dwordx8 s[8:15], s[4:5], 0x0
;   v_mov_b32_e32 v0, 0
;   s_waitcnt lgkmcnt(0)
;   s_load_dwordx2 s[0:1], s[12:13], 0x0
;   s_load_dwordx2 s[2:3], s[8:9], 0x0
;   s_load_dword s4, s[14:15], 0x0
;   s_waitcnt lgkmcnt(0)
;   v_mov_b64_e32 v[8:9], s[0:1]
;   v_mul_u32_u24_sdwa v2, v9, s2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
;   v_mul_u32_u24_sdwa v4, v8, s3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_1
;   v_mul_u32_u24_sdwa v5, v9, s2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_1
;   v_mul_u32_u24_sdwa v6, v8, s3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_3
;   v_add3_u32 v4, v4, v5, v6
;   v_mul_u32_u24_sdwa v5, v9, s2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
;   v_mul_u32_u24_sdwa v6, v8, s3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
;   v_add3_u32 v4, v4, v5, v6
;   v_mul_u32_u24_sdwa v1, v9, s2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
;   v_mul_u32_u24_sdwa v3, v8, s3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
;   v_add3_u32 v1, v4, v1, v3
;   v_add_u32_e32 v1, v2, v1
;   v_sub_u32_e64 v1, v1, s4
;   global_store_dword v0, v1, s[10:11]
;   s_endpgm

; CHECK: s_load_dwordx8 s[8:15], s[4:5], 0x0
; CHECK: v_mov_b32_e32 v0, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_load_dwordx2 s[0:1], s[12:13], 0x0
; CHECK: s_load_dwordx2 s[2:3], s[8:9], 0x0
; CHECK: s_load_dword s4, s[14:15], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_bfe_u32 s5, s0, 0x80008
; CHECK: s_lshr_b32 s6, s0, 24
; CHECK: s_lshr_b32 s7, s2, 24
; CHECK: s_lshr_b32 s8, s3, 24
; CHECK: s_bfe_u32 s9, s2, 0x80008
; CHECK: s_bfe_u32 s12, s3, 0x80008
; CHECK: s_and_b32 s0, s0, 0xff
; CHECK: s_and_b32 s13, s1, 0xff
; CHECK: s_bfe_u32 s1, s1, 0x80010
; CHECK: s_bfe_u32 s14, s2, 0x80010
; CHECK: s_bfe_u32 s15, s3, 0x80010
; CHECK: s_and_b32 s2, s2, 0xff
; CHECK: s_and_b32 s3, s3, 0xff
; CHECK: s_mul_i32 s6, s6, s12
; CHECK: s_mul_i32 s1, s1, s9
; CHECK: s_mul_i32 s5, s5, s8
; CHECK: s_mul_i32 s7, s13, s7
; CHECK: s_mul_i32 s3, s0, s3
; CHECK: s_mul_i32 s2, s13, s2
; CHECK: s_mul_i32 s0, s0, s15
; CHECK: s_mul_i32 s8, s13, s14
; CHECK: s_add_i32 s8, s8, s0
; CHECK: s_add_i32 s0, s2, s3
; CHECK: s_add_i32 s7, s7, s5
; CHECK: s_add_i32 s1, s1, s6
; CHECK: s_add_i32 s1, s1, s7
; CHECK: s_add_i32 s0, s0, s8
; CHECK: s_add_i32 s0, s0, s1
; CHECK: s_sub_i32 s0, s0, s4
; CHECK: v_mov_b32_e32 v1, s0
; CHECK: global_store_dword v0, v1, s[10:11]
; CHECK: s_endpgm

define amdgpu_kernel void @dot4_58(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) {
  %v2 = load i32, ptr addrspace(1) %ptr5, align 4
  %v7 = load <8 x i8>, ptr addrspace(1) %ptr4, align 8
  %v8 = shufflevector <8 x i8> %v7, <8 x i8> %v7, <8 x i32> <i32 4, i32 6, i32 4, i32 4, i32 0, i32 3, i32 0, i32 1>
  %v9 = load <8 x i8>, ptr addrspace(1) %ptr2, align 8
  %v10 = zext <8 x i8> %v8 to <8 x i32>
  %v11 = zext <8 x i8> %v9 to <8 x i32>
  %v12 = mul <8 x i32> %v10, %v11
  %v13 = call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %v12)
  %v14 = sub i32 %v13, %v2
  store i32 %v14, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.vector.reduce.add.v8i32(<8 x i32>)
