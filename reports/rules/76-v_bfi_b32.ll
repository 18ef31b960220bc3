; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 < %s | FileCheck %s

; FIXME: 5 instructions -> 2 x v_bfi_b32
; This does the same in 15 instructions, not 24:
;   s_load_b512 s[4:19], s[4:5], 0
;   s_wait_kmcnt 0x0
;   v_dual_mov_b32 v2, s4 :: v_dual_and_b32 v1, 1, v0
;   global_load_u8 v3, v1, s[6:7]
;   v_add_co_u32 v1, s0, s8, v0
;   v_add_co_ci_u32_e64 v4, null, s9, 0, s0
;   scratch_store_b16 off, v2, off
;   v_add_co_u32 v1, vcc_lo, 0xfff, v1
;   v_add_co_ci_u32_e64 v2, null, 0, v4, vcc_lo
;   global_load_u8 v4, v0, s[10:11]
;   flat_load_u8 v2, v[1:2]
;   ds_load_u8 v1, v0
;   s_wait_loadcnt 0x2
;   v_bfe_u32 v5, s4, 1, 5
;   s_wait_loadcnt_dscnt 0x1
;   s_wait_alu depctr_va_vcc(0)
;   s_wait_dscnt 0x0
;   s_wait_alu depctr_va_vcc(0)
;   v_bfi_b32 v2, v3, v5, v2
;   v_bfi_b32 v1, v4, v2, v1
;   global_store_b8 v0, v1, s[12:13]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s8, s[4:5], 0x0
; CHECK: s_load_b256 s[0:7], s[4:5], 0x8
; CHECK: v_and_b32_e32 v1, 1, v0
; CHECK: v_and_b32_e32 v2, 0x3ff, v0
; CHECK: s_wait_kmcnt 0x0
; CHECK: v_mov_b32_e32 v0, s8
; CHECK: global_load_u8 v3, v1, s[0:1]
; CHECK: v_add_co_u32 v1, s0, s2, v2
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v4, null, s3, 0, s0
; CHECK: scratch_store_b16 off, v0, off
; CHECK: scratch_load_u8 v5, off, off
; CHECK: v_add_co_u32 v0, vcc_lo, 0xfff, v1
; CHECK: v_add_co_ci_u32_e64 v1, null, 0, v4, vcc_lo
; CHECK: global_load_u8 v4, v2, s[4:5]
; CHECK: flat_load_u8 v0, v[0:1]
; CHECK: ds_load_u8 v1, v2
; CHECK: s_wait_loadcnt 0x2
; CHECK: v_lshrrev_b16 v5, 1, v5
; CHECK: v_and_b32_e32 v3, 1, v3
; CHECK: s_wait_loadcnt 0x1
; CHECK: v_and_b32_e32 v4, 1, v4
; CHECK: s_delay_alu instid0(VALU_DEP_2)
; CHECK: v_cmp_eq_u32_e32 vcc_lo, 1, v3
; CHECK: s_wait_loadcnt_dscnt 0x1
; CHECK: s_wait_alu depctr_va_vcc(0)
; CHECK: v_cndmask_b32_e32 v0, v0, v5, vcc_lo
; CHECK: v_cmp_eq_u32_e32 vcc_lo, 1, v4
; CHECK: s_wait_dscnt 0x0
; CHECK: s_wait_alu depctr_va_vcc(0)
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_cndmask_b32_e32 v0, v1, v0, vcc_lo
; CHECK: v_and_b32_e32 v0, 1, v0
; CHECK: global_store_b8 v2, v0, s[6:7]
; CHECK: s_endpgm

@i1_70.lds0 = internal addrspace(3) global [1024 x i8] undef, align 1

define amdgpu_kernel void @i1_70(<6 x i1> %arg0, ptr addrspace(1) %ptr1, ptr %ptr2, ptr addrspace(4) %ptr3, ptr addrspace(1) %ptr4) {
  %v0 = extractelement <6 x i1> %arg0, i32 1
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = and i32 %v1, 1
  %p3 = getelementptr [1 x i8], ptr addrspace(1) %ptr1, i32 %v2
  %v4 = load i1, ptr addrspace(1) %p3, align 1
  %p5 = getelementptr [1 x i8], ptr %ptr2, i32 %v1
  %p6 = getelementptr i8, ptr %p5, i64 4095
  %v7 = load i1, ptr %p6, align 1
  %v8 = select i1 %v4, i1 %v0, i1 %v7
  %p9 = getelementptr [1 x i8], ptr addrspace(4) %ptr3, i32 %v1
  %v10 = load i1, ptr addrspace(4) %p9, align 1
  %p11 = getelementptr [1 x i8], ptr addrspace(3) @i1_70.lds0, i32 %v1
  %v12 = load i1, ptr addrspace(3) %p11, align 1
  %v13 = select i1 %v10, i1 %v8, i1 %v12
  %v14 = zext i32 %v1 to i64
  %p15 = getelementptr [1 x i8], ptr addrspace(1) %ptr4, i64 %v14
  store i1 %v13, ptr addrspace(1) %p15, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
