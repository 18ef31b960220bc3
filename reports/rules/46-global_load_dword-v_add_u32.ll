; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: 6 instructions -> global_load_dword, v_add_u32
; This does the same in 9 instructions, not 18:
;   s_load_dwordx8 s[0:7], s[8:9], 0
;   v_lshlrev_b32_e32 v0, 2, v0
;   v_mov_b32_e32 v3, 0
;   s_waitcnt lgkmcnt(0)
;   v_add_u32_e32 v0, 0xffffc, v0
;   global_load_dword v2, v0, s[0:1]
;   s_waitcnt vmcnt(0)
;   v_mul_i32_i24_sdwa v0, sext(s4), sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
;   v_mul_i32_i24_sdwa v1, sext(s4), sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
;   v_mul_i32_i24_sdwa v2, sext(s4), sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
;   global_store_dwordx3 v3, v[0:2], s[2:3]
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK: s_load_dword s4, s[8:9], 0x10
; CHECK: v_lshlrev_b32_e32 v0, 2, v0
; CHECK: v_mov_b32_e32 v3, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v1, s1
; CHECK: v_add_co_u32_e32 v0, vcc, s0, v0
; CHECK: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; CHECK: v_add_co_u32_e32 v0, vcc, 0xff000, v0
; CHECK: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; CHECK: global_load_dword v2, v[0:1], off offset:4092
; CHECK: s_bfe_i32 s0, s4, 0x80010
; CHECK: s_bfe_i32 s1, s4, 0x80008
; CHECK: s_sext_i32_i8 s4, s4
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b16_e32 v1, 8, v2
; CHECK: v_mul_i32_i24_sdwa v0, sext(v2), s4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; CHECK: v_mul_i32_i24_sdwa v1, sext(v1), s1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; CHECK: v_mul_i32_i24_sdwa v2, sext(v2), s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:DWORD
; CHECK: global_store_dwordx3 v3, v[0:2], s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @dot4_49(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr3, <3 x i8> %arg0) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = zext i32 %v0 to i64
  %p2 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i64 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 1048572
  %v4 = load <3 x i8>, ptr addrspace(1) %p3, align 4
  %v7 = sext <3 x i8> %v4 to <3 x i32>
  %v8 = sext <3 x i8> %arg0 to <3 x i32>
  %v9 = mul <3 x i32> %v7, %v8
  store <3 x i32> %v9, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
