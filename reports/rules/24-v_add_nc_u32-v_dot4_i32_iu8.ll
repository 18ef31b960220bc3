; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 < %s | FileCheck %s

; FIXME: 16 instructions -> v_add_nc_u32, v_dot4_i32_iu8
; This does the same in 12 instructions, not 29:
;   s_load_b512 s[0:15], s[4:5], 0
;   v_mov_b32_e32 v2, 0
;   s_wait_kmcnt 0x0
;   s_ashr_i32 s3, s2, 31
;   s_wait_alu depctr_va_sdst(0)
;   s_lshl_b64 s[10:11], s[2:3], 2
;   s_wait_alu depctr_sa_sdst(0)
;   s_add_nc_u64 s[2:3], s[4:5], s[10:11]
;   s_add_co_u32 s0, s0, -16777216
;   s_add_co_ci_u32 s1, s1, -1
;   global_load_b32 v0, v2, s[0:1] offset:-4
;   global_load_b32 v1, v2, s[2:3]
;   s_wait_loadcnt 0x0
;   s_wait_kmcnt 0x0
;   v_dot4_i32_iu8 v0, v0, v1, -16 neg_lo:[1,0,0]
;   v_add_nc_u32_e32 v0, s8, v0
;   global_store_b32 v2, v0, s[6:7]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b96 s[0:2], s[4:5], 0x0
; CHECK: s_load_b128 s[8:11], s[4:5], 0x10
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_wait_kmcnt 0x0
; CHECK: v_add_co_u32 v0, s0, 0xff000000, s0
; CHECK: s_ashr_i32 s3, s2, 31
; CHECK: s_wait_alu depctr_va_sdst(0)
; CHECK: v_add_co_ci_u32_e64 v1, null, -1, s1, s0
; CHECK: s_lshl_b64 s[0:1], s[2:3], 2
; CHECK: s_wait_alu depctr_sa_sdst(0)
; CHECK: s_add_nc_u64 s[0:1], s[8:9], s[0:1]
; CHECK: global_load_b32 v0, v[0:1], off offset:-4
; CHECK: global_load_b32 v1, v2, s[0:1]
; CHECK: s_load_b32 s0, s[4:5], 0x20
; CHECK: s_wait_loadcnt 0x1
; CHECK: v_bfe_i32 v3, v0, 8, 8
; CHECK: v_ashrrev_i32_e32 v4, 24, v0
; CHECK: v_bfe_i32 v5, v0, 0, 8
; CHECK: v_bfe_i32 v0, v0, 16, 8
; CHECK: s_wait_loadcnt 0x0
; CHECK: v_bfe_u32 v6, v1, 16, 8
; CHECK: v_lshrrev_b32_e32 v7, 24, v1
; CHECK: v_bfe_u32 v8, v1, 8, 8
; CHECK: v_and_b32_e32 v1, 0xff, v1
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_mul_lo_u32 v0, v0, v6
; CHECK: v_mul_lo_u32 v4, v4, v7
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_mul_lo_u32 v3, v3, v8
; CHECK: v_mul_lo_u32 v1, v5, v1
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK: v_add_nc_u32_e32 v3, v3, v4
; CHECK: v_add_nc_u32_e32 v0, v1, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_add_nc_u32_e32 v0, v0, v3
; CHECK: s_wait_kmcnt 0x0
; CHECK: v_add_nc_u32_e32 v0, s0, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_add_nc_u32_e32 v0, -16, v0
; CHECK: global_store_b32 v2, v0, s[10:11]
; CHECK: s_endpgm

define amdgpu_kernel void @dot4_57(ptr addrspace(1) %ptr0, i32 %arg1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr1, i32 %arg0) {
  %p0 = getelementptr i8, ptr addrspace(1) %ptr0, i64 -16777220
  %v1 = load <4 x i8>, ptr addrspace(1) %p0, align 2
  %v2 = sext i32 %arg1 to i64
  %p3 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i64 %v2
  %v4 = load <4 x i8>, ptr addrspace(1) %p3, align 2
  %v5 = sext <4 x i8> %v1 to <4 x i32>
  %v6 = zext <4 x i8> %v4 to <4 x i32>
  %v7 = mul <4 x i32> %v5, %v6
  %v8 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v7)
  %v9 = add i32 %v8, -16
  %v16 = add i32 %v9, %arg0
  store i32 %v16, ptr addrspace(1) %ptr1, align 4
  ret void
}

declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
