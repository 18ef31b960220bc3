; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 29 instructions become a 64-bit move, 8 products of a byte or half, 3 three-way sums, a sum and a difference
; This does the same in 23 instructions, not 41:
;   s_load_dwordx16 s[8:23], s[4:5], 0
;   v_lshlrev_b32_e32 v0, 2, v0
;   ds_read_b32 v0, v0
;   s_waitcnt lgkmcnt(0)
;   s_and_b32 s6, s8, 1
;   s_lshl_b32 s6, s6, 3
;   s_load_dwordx2 s[0:1], s[10:11], s6 offset:0x3f8
;   v_mov_b32_e32 v1, 0
;   s_load_dwordx2 s[2:3], s[12:13], 0
;   s_waitcnt lgkmcnt(0)
;   v_mov_b64_e32 v[8:9], s[0:1]
;   v_mul_u32_u24_sdwa v3, v9, s2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
;   v_mul_u32_u24_sdwa v5, v8, s3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_1
;   v_mul_u32_u24_sdwa v6, v9, s2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_1
;   v_mul_u32_u24_sdwa v7, v8, s3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_3
;   v_add3_u32 v5, v5, v6, v7
;   v_mul_u32_u24_sdwa v6, v9, s2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
;   v_mul_u32_u24_sdwa v7, v8, s3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
;   v_add3_u32 v5, v5, v6, v7
;   v_mul_u32_u24_sdwa v2, v9, s2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
;   v_mul_u32_u24_sdwa v4, v8, s3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
;   v_add3_u32 v2, v5, v2, v4
;   v_add_u32_e32 v2, v3, v2
;   v_sub_u32_e32 v0, v2, v0
;   global_store_dword v1, v0, s[16:17]
;   s_endpgm

; CHECK: s_load_dword s6, s[4:5], 0x0
; CHECK: s_load_dwordx4 s[0:3], s[4:5], 0x8
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: v_lshlrev_b32_e32 v0, 2, v0
; CHECK: ds_read_b32 v0, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s6, s6, 1
; CHECK: s_lshl_b32 s6, s6, 3
; CHECK: s_load_dwordx2 s[0:1], s[0:1], s6 offset:0x3f8
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: s_load_dwordx2 s[2:3], s[2:3], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_bfe_u32 s6, s0, 0x80008
; CHECK: s_lshr_b32 s7, s0, 24
; CHECK: s_lshr_b32 s8, s2, 24
; CHECK: s_lshr_b32 s9, s3, 24
; CHECK: s_bfe_u32 s10, s2, 0x80008
; CHECK: s_bfe_u32 s11, s3, 0x80008
; CHECK: s_and_b32 s0, s0, 0xff
; CHECK: s_and_b32 s12, s1, 0xff
; CHECK: s_bfe_u32 s1, s1, 0x80010
; CHECK: s_bfe_u32 s13, s2, 0x80010
; CHECK: s_bfe_u32 s14, s3, 0x80010
; CHECK: s_and_b32 s2, s2, 0xff
; CHECK: s_and_b32 s3, s3, 0xff
; CHECK: s_load_dwordx2 s[4:5], s[4:5], 0x20
; CHECK: s_mul_i32 s7, s7, s11
; CHECK: s_mul_i32 s1, s1, s10
; CHECK: s_mul_i32 s6, s6, s9
; CHECK: s_mul_i32 s8, s12, s8
; CHECK: s_mul_i32 s3, s0, s3
; CHECK: s_mul_i32 s2, s12, s2
; CHECK: s_mul_i32 s0, s0, s14
; CHECK: s_mul_i32 s9, s12, s13
; CHECK: s_add_i32 s9, s9, s0
; CHECK: s_add_i32 s0, s2, s3
; CHECK: s_add_i32 s8, s8, s6
; CHECK: s_add_i32 s1, s1, s7
; CHECK: s_add_i32 s1, s1, s8
; CHECK: s_add_i32 s0, s0, s9
; CHECK: s_add_i32 s0, s0, s1
; CHECK: v_sub_u32_e32 v0, s0, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_store_dword v1, v0, s[4:5]
; CHECK: s_endpgm

@dot4_58.lds0 = internal addrspace(3) global [4096 x i8] undef, align 4

define amdgpu_kernel void @dot4_58(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr %ptr3, ptr addrspace(1) %ptr0) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [4 x i8], ptr addrspace(3) @dot4_58.lds0, i32 %v0
  %v2 = load i32, ptr addrspace(3) %p1, align 4
  %v3 = and i32 %arg0, 1
  %v4 = sext i32 %v3 to i64
  %p5 = getelementptr [8 x i8], ptr addrspace(1) %ptr1, i64 %v4
  %p6 = getelementptr i8, ptr addrspace(1) %p5, i64 1016
  %v7 = load <8 x i8>, ptr addrspace(1) %p6, align 8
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

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.vector.reduce.add.v8i32(<8 x i32>)
