; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: 31 instructions become 2 dot products
; This does the same in 4 instructions, not 18:
;   s_load_b128 s[0:3], s[4:5], 0x0
;   v_mov_b32_e32 v0, 0
;   s_waitcnt lgkmcnt(0)
;   v_dot4_i32_iu8 v1, s2, s3, 0 neg_lo:[1,1,0]
;   global_store_b32 v0, v1, s[0:1]
;   s_endpgm

; CHECK: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_ashr_i32 s4, s3, 24
; CHECK: s_bfe_i32 s5, s3, 0x80008
; CHECK: s_sext_i32_i8 s6, s3
; CHECK: s_bfe_i32 s3, s3, 0x80010
; CHECK: s_ashr_i32 s7, s2, 24
; CHECK: s_bfe_i32 s8, s2, 0x80008
; CHECK: s_sext_i32_i8 s9, s2
; CHECK: s_bfe_i32 s2, s2, 0x80010
; CHECK: s_mul_i32 s4, s4, s7
; CHECK: s_mul_i32 s3, s3, s2
; CHECK: s_mul_i32 s2, s5, s8
; CHECK: s_mul_i32 s5, s6, s9
; CHECK: s_add_i32 s2, s2, s4
; CHECK: s_add_i32 s3, s5, s3
; CHECK: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; CHECK: s_add_i32 s2, s3, s2
; CHECK: v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, s2
; CHECK: global_store_b32 v0, v1, s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @signed_reduction(ptr addrspace(1) %ptr0, <4 x i8> %arg0, <4 x i8> %arg1) {
  %a.wide = sext <4 x i8> %arg1 to <4 x i32>
  %b.wide = sext <4 x i8> %arg0 to <4 x i32>
  %products = mul <4 x i32> %a.wide, %b.wide
  %dot = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %products)
  store i32 %dot, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
