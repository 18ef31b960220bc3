; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: 11 instructions -> 3 x v_alignbit_b32, 2 x v_lshlrev_b32, v_lshrrev_b32
; This does the same in 17 instructions, not 29:
;   s_load_dwordx4 s[0:3], s[8:9], 0x0
;   v_lshlrev_b32_e32 v0, 4, v0
;   v_mov_b32_e32 v4, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_dwordx4 v[0:3], v0, s[0:1]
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
;   global_store_byte v4, v0, s[2:3]
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK: v_lshlrev_b32_e32 v0, 4, v0
; CHECK: v_mov_b32_e32 v4, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_dwordx4 v[0:3], v0, s[0:1]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b16_e32 v6, 15, v0
; CHECK: v_lshrrev_b32_e32 v0, 30, v0
; CHECK: v_lshrrev_b16_e32 v8, 15, v2
; CHECK: v_lshrrev_b32_e32 v2, 30, v2
; CHECK: v_lshrrev_b16_e32 v5, 13, v1
; CHECK: v_lshrrev_b32_e32 v1, 28, v1
; CHECK: v_lshrrev_b16_e32 v7, 13, v3
; CHECK: v_lshrrev_b32_e32 v3, 28, v3
; CHECK: v_and_b32_e32 v0, 2, v0
; CHECK: v_and_b32_e32 v2, 2, v2
; CHECK: v_and_b32_e32 v5, 4, v5
; CHECK: v_and_b32_e32 v1, 8, v1
; CHECK: v_and_b32_e32 v7, 4, v7
; CHECK: v_and_b32_e32 v3, 8, v3
; CHECK: v_or_b32_e32 v0, v6, v0
; CHECK: v_or_b32_e32 v2, v8, v2
; CHECK: v_or_b32_e32 v1, v1, v5
; CHECK: v_or_b32_e32 v3, v3, v7
; CHECK: v_and_b32_e32 v0, 3, v0
; CHECK: v_and_b32_e32 v2, 3, v2
; CHECK: v_or_b32_e32 v0, v0, v1
; CHECK: v_or_b32_e32 v1, v2, v3
; CHECK: v_lshlrev_b16_e32 v1, 4, v1
; CHECK: v_or_b32_e32 v0, v0, v1
; CHECK: global_store_byte v4, v0, s[2:3]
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
