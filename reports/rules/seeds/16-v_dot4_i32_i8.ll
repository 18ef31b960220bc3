; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 17 instructions become a dot product
; This does the same in 6 instructions, not 18:
;   s_load_dwordx8 s[8:15], s[4:5], 0
;   v_lshlrev_b32_e32 v0, 2, v0
;   v_mov_b32_e32 v1, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_dword v0, v0, s[8:9]
;   s_waitcnt vmcnt(0)
;   v_dot4_i32_i8 v0, s12, v0, 0
;   s_nop 2
;   global_store_dword v1, v0, s[10:11]
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[4:5], 0x0
; CHECK: s_load_dword s6, s[4:5], 0x10
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: v_lshlrev_b32_e32 v0, 2, v0
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_dword v0, v0, s[0:1]
; CHECK: s_ashr_i32 s0, s6, 24
; CHECK: s_bfe_i32 s4, s6, 0x80010
; CHECK: s_sext_i32_i8 s5, s6
; CHECK: s_bfe_i32 s1, s6, 0x80008
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b16_e32 v2, 8, v0
; CHECK: v_mul_i32_i24_sdwa v3, sext(v0), s5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; CHECK: v_mul_i32_i24_sdwa v4, sext(v0), s4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:DWORD
; CHECK: v_bfe_i32 v2, v2, 0, 8
; CHECK: v_mul_i32_i24_sdwa v0, sext(v0), s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
; CHECK: v_mad_i32_i24 v0, v2, s1, v0
; CHECK: v_add3_u32 v0, v3, v4, v0
; CHECK: global_store_dword v1, v0, s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @signed_reduction(ptr addrspace(1) %left, ptr addrspace(1) %ptr0, <4 x i8> %arg0) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr <4 x i8>, ptr addrspace(1) %left, i32 %lane
  %a = load <4 x i8>, ptr addrspace(1) %a.at, align 4
  %a.wide = sext <4 x i8> %a to <4 x i32>
  %b.wide = sext <4 x i8> %arg0 to <4 x i32>
  %products = mul <4 x i32> %a.wide, %b.wide
  %dot = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %products)
  store i32 %dot, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
