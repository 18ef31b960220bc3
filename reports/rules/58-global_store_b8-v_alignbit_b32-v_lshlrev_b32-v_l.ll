; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: 25 instructions -> global_store_b8, 7 x v_alignbit_b32, 4 x v_lshlrev_b32, v_lshrrev_b32
; This does the same in 16 instructions, not 30:
;   s_load_b128 s[0:3], s[4:5], 0x0
;   v_dual_mov_b32 v7, 0 :: v_dual_lshlrev_b32 v0, 4, v0
;   s_waitcnt lgkmcnt(0)
;   global_load_b128 v[0:3], v0, s[0:1]
;   s_waitcnt vmcnt(0)
;   v_lshrrev_b32_e32 v5, 31, v3
;   v_lshlrev_b32_e32 v3, 16, v3
;   v_alignbit_b32 v3, v5, v3, 31
;   v_alignbit_b32 v3, v3, v2, 31
;   v_lshlrev_b32_e32 v2, 16, v2
;   v_alignbit_b32 v2, v3, v2, 31
;   v_alignbit_b32 v2, v2, v1, 31
;   v_lshlrev_b32_e32 v1, 16, v1
;   v_alignbit_b32 v1, v2, v1, 31
;   v_alignbit_b32 v1, v1, v0, 31
;   v_lshlrev_b32_e32 v0, 16, v0
;   v_alignbit_b32 v0, v1, v0, 31
;   global_store_b8 v7, v0, s[2:3]
;   s_endpgm

; CHECK: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_lshlrev_b32_e32 v0, 4, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_b128 v[0:3], v0, s[0:1]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b32_e32 v6, 30, v2
; CHECK: v_lshrrev_b16 v4.l, 13, v1.l
; CHECK: v_lshrrev_b32_e32 v5, 28, v1
; CHECK: v_lshrrev_b32_e32 v7, 30, v0
; CHECK: v_lshrrev_b16 v0.h, 13, v3.l
; CHECK: v_lshrrev_b32_e32 v3, 28, v3
; CHECK: v_lshrrev_b16 v1.l, 15, v2.l
; CHECK: v_and_b16 v1.h, v6.l, 2
; CHECK: v_lshrrev_b16 v0.l, 15, v0.l
; CHECK: v_and_b16 v2.l, v7.l, 2
; CHECK: v_and_b16 v0.h, v0.h, 4
; CHECK: v_and_b16 v2.h, v3.l, 8
; CHECK: v_or_b16 v1.l, v1.l, v1.h
; CHECK: v_and_b16 v1.h, v4.l, 4
; CHECK: v_and_b16 v3.l, v5.l, 8
; CHECK: v_or_b16 v0.l, v0.l, v2.l
; CHECK: v_or_b16 v0.h, v2.h, v0.h
; CHECK: v_and_b16 v1.l, v1.l, 3
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_or_b16 v1.h, v3.l, v1.h
; CHECK: v_and_b16 v0.l, v0.l, 3
; CHECK: s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK: v_or_b16 v0.h, v1.l, v0.h
; CHECK: v_or_b16 v0.l, v0.l, v1.h
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_lshlrev_b16 v0.h, 4, v0.h
; CHECK: v_or_b16 v0.l, v0.l, v0.h
; CHECK: global_store_b8 v1, v0, s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @pack_signs(ptr addrspace(1) %src, ptr addrspace(1) %ptr0) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %src.at = getelementptr <8 x i16>, ptr addrspace(1) %src, i32 %lane
  %row = load <8 x i16>, ptr addrspace(1) %src.at, align 16
  %signs = icmp slt <8 x i16> %row, zeroinitializer
  store <8 x i1> %signs, ptr addrspace(1) %ptr0, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
