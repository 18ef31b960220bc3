; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: 19 instructions become a byte permute and 2 funnel shifts
; This does the same in 19 instructions, not 39:
;   s_load_b128 s[0:3], s[4:5], 0x0
;   v_lshrrev_b32_e32 v0, 20, v0
;   s_waitcnt lgkmcnt(0)
;   global_load_u8 v1, v0, s[0:1]
;   v_mov_b32_e32 v0, 0
;   s_waitcnt vmcnt(0)
;   v_bfe_i32 v6, v1, 7, 1
;   v_bfe_i32 v9, v1, 2, 1
;   v_bfe_i32 v8, v1, 3, 1
;   v_bfe_i32 v2, v1, 6, 1
;   v_bfe_i32 v10, v1, 1, 1
;   v_bfe_i32 v5, v1, 5, 1
;   v_bfe_i32 v7, v1, 0, 1
;   v_perm_b32 v3, v9, v8, 0xc0004
;   v_perm_b32 v4, v6, v2, 0xc0400
;   v_bfe_i32 v2, v1, 4, 1
;   s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
;   v_alignbit_b32 v3, v3, v10, 24
;   v_alignbit_b32 v1, v4, v5, 24
;   s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
;   v_alignbit_b32 v4, v3, v7, 24
;   v_alignbit_b32 v5, v1, v2, 24
;   global_store_b64 v0, v[4:5], s[2:3]
;   s_endpgm

; CHECK: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK: v_bfe_u32 v0, v0, 20, 10
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_d16_u8 v0, v0, s[0:1]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b16 v1.l, 1, v0.l
; CHECK: v_lshrrev_b16 v2.l, 2, v0.l
; CHECK: v_lshrrev_b16 v3.l, 3, v0.l
; CHECK: v_lshrrev_b16 v4.l, 7, v0.l
; CHECK: v_lshrrev_b16 v5.l, 6, v0.l
; CHECK: v_lshrrev_b16 v6.l, 5, v0.l
; CHECK: v_lshrrev_b16 v7.l, 4, v0.l
; CHECK: v_bfe_i32 v8, v3, 0, 1
; CHECK: v_bfe_i32 v4, v4, 0, 1
; CHECK: v_bfe_i32 v5, v5, 0, 1
; CHECK: v_bfe_i32 v6, v6, 0, 1
; CHECK: v_bfe_i32 v7, v7, 0, 1
; CHECK: v_bfe_i32 v9, v2, 0, 1
; CHECK: v_bfe_i32 v10, v1, 0, 1
; CHECK: v_bfe_i32 v0, v0, 0, 1
; CHECK: v_mov_b16_e32 v1.l, v4.l
; CHECK: v_mov_b16_e32 v2.l, v5.l
; CHECK: v_mov_b16_e32 v3.l, v6.l
; CHECK: v_mov_b16_e32 v4.l, v7.l
; CHECK: v_mov_b16_e32 v5.l, v8.l
; CHECK: v_mov_b16_e32 v6.l, v9.l
; CHECK: v_mov_b16_e32 v7.l, v10.l
; CHECK: v_and_b16 v0.l, 0xff, v0.l
; CHECK: v_lshlrev_b16 v0.h, 8, v1.l
; CHECK: v_and_b16 v1.l, 0xff, v2.l
; CHECK: v_lshlrev_b16 v1.h, 8, v3.l
; CHECK: v_and_b16 v2.l, 0xff, v4.l
; CHECK: v_lshlrev_b16 v2.h, 8, v5.l
; CHECK: v_and_b16 v3.l, 0xff, v6.l
; CHECK: v_lshlrev_b16 v3.h, 8, v7.l
; CHECK: v_mov_b32_e32 v6, 0
; CHECK: v_or_b16 v5.h, v1.l, v0.h
; CHECK: v_or_b16 v5.l, v2.l, v1.h
; CHECK: v_or_b16 v4.h, v3.l, v2.h
; CHECK: v_or_b16 v4.l, v0.l, v3.h
; CHECK: global_store_b64 v6, v[4:5], s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @i1_80(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr [1 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v2 = load <8 x i1>, ptr addrspace(1) %p1, align 1
  %v3 = sext <8 x i1> %v2 to <8 x i8>
  store <8 x i8> %v3, ptr addrspace(1) %ptr2, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
