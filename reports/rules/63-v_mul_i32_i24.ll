; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: v_lshrrev_b16, v_mul_i32_i24 -> v_mul_i32_i24
; This does the same in 15 instructions, not 20:
;   s_load_dwordx8 s[0:7], s[8:9], 0
;   v_mov_b32_e32 v8, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_dwordx2 v[4:5], v0, s[4:5]
;   v_lshlrev_b32_e32 v0, 1, v0
;   global_load_dwordx2 v[9:10], v0, s[2:3]
;   s_waitcnt vmcnt(0)
;   v_mul_i32_i24_sdwa v0, sext(v4), sext(v9) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
;   v_mul_i32_i24_sdwa v2, sext(v4), sext(v9) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
;   v_mul_i32_i24_sdwa v3, sext(v4), sext(v9) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
;   v_mul_i32_i24_sdwa v1, sext(v4), sext(v9) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
;   v_mul_i32_i24_sdwa v4, sext(v5), sext(v10) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
;   v_mul_i32_i24_sdwa v6, sext(v5), sext(v10) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
;   v_mul_i32_i24_sdwa v7, sext(v5), sext(v10) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
;   v_mul_i32_i24_sdwa v5, sext(v5), sext(v10) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
;   global_store_dwordx4 v8, v[0:3], s[0:1]
;   global_store_dwordx4 v8, v[4:7], s[0:1] offset:16
;   s_endpgm

; CHECK: s_load_dwordx2 s[4:5], s[8:9], 0x10
; CHECK: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK: v_mov_b32_e32 v8, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_dwordx2 v[4:5], v0, s[4:5]
; CHECK: v_lshlrev_b32_e32 v0, 1, v0
; CHECK: global_load_dwordx2 v[6:7], v0, s[2:3]
; CHECK: s_waitcnt vmcnt(1)
; CHECK: v_lshrrev_b16_e32 v1, 8, v4
; CHECK: v_lshrrev_b16_e32 v9, 8, v5
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b16_e32 v10, 8, v6
; CHECK: v_lshrrev_b16_e32 v11, 8, v7
; CHECK: v_mul_i32_i24_sdwa v0, sext(v4), sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; CHECK: v_mul_i32_i24_sdwa v2, sext(v4), sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
; CHECK: v_mul_i32_i24_sdwa v3, sext(v4), sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
; CHECK: v_mul_i32_i24_sdwa v1, sext(v1), sext(v10) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; CHECK: v_mul_i32_i24_sdwa v4, sext(v5), sext(v7) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; CHECK: v_mul_i32_i24_sdwa v6, sext(v5), sext(v7) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
; CHECK: v_mul_i32_i24_sdwa v7, sext(v5), sext(v7) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
; CHECK: v_mul_i32_i24_sdwa v5, sext(v9), sext(v11) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; CHECK: global_store_dwordx4 v8, v[0:3], s[0:1]
; CHECK: global_store_dwordx4 v8, v[4:7], s[0:1] offset:16
; CHECK: s_endpgm

define amdgpu_kernel void @dot4_37(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [1 x i8], ptr addrspace(1) %ptr5, i32 %v0
  %v4 = load <8 x i8>, ptr addrspace(1) %p1, align 1
  %p0 = getelementptr [2 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %v7 = load <8 x i8>, ptr addrspace(1) %p0, align 2
  %v8 = sext <8 x i8> %v4 to <8 x i32>
  %v9 = sext <8 x i8> %v7 to <8 x i32>
  %v10 = mul <8 x i32> %v8, %v9
  store <8 x i32> %v10, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
