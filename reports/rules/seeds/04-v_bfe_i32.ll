; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: A right shift and a bit-field extract become a bit-field extract
; This does the same in 18 instructions, not 30:
;   s_load_dwordx4 s[0:3], s[4:5], 0x0
;   v_mov_b32_e32 v12, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_ushort v1, v0, s[2:3]
;   s_waitcnt vmcnt(0)
;   v_bfe_i32 v11, v1, 7, 1
;   v_bfe_i32 v10, v1, 6, 1
;   v_bfe_i32 v9, v1, 5, 1
;   v_bfe_i32 v8, v1, 4, 1
;   v_bfe_i32 v0, v1, 0, 1
;   v_bfe_i32 v7, v1, 11, 1
;   v_bfe_i32 v6, v1, 10, 1
;   v_bfe_i32 v5, v1, 9, 1
;   v_bfe_i32 v4, v1, 8, 1
;   v_bfe_i32 v3, v1, 3, 1
;   v_bfe_i32 v2, v1, 2, 1
;   v_bfe_i32 v1, v1, 1, 1
;   global_store_dwordx4 v12, v[8:11], s[0:1] offset:16
;   global_store_dwordx4 v12, v[0:3], s[0:1]
;   global_store_dwordx4 v12, v[4:7], s[0:1] offset:32
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[4:5], 0x0
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: v_mov_b32_e32 v12, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_ushort v0, v0, s[2:3]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b16_e32 v8, 4, v0
; CHECK: v_lshrrev_b16_e32 v9, 5, v0
; CHECK: v_lshrrev_b16_e32 v10, 6, v0
; CHECK: v_lshrrev_b16_e32 v11, 7, v0
; CHECK: v_lshrrev_b16_e32 v1, 1, v0
; CHECK: v_lshrrev_b16_e32 v2, 2, v0
; CHECK: v_lshrrev_b16_e32 v3, 3, v0
; CHECK: v_lshrrev_b16_e32 v4, 8, v0
; CHECK: v_lshrrev_b16_e32 v5, 9, v0
; CHECK: v_lshrrev_b16_e32 v6, 10, v0
; CHECK: v_lshrrev_b16_e32 v7, 11, v0
; CHECK: v_bfe_i32 v11, v11, 0, 1
; CHECK: v_bfe_i32 v10, v10, 0, 1
; CHECK: v_bfe_i32 v9, v9, 0, 1
; CHECK: v_bfe_i32 v8, v8, 0, 1
; CHECK: v_bfe_i32 v0, v0, 0, 1
; CHECK: v_bfe_i32 v7, v7, 0, 1
; CHECK: v_bfe_i32 v6, v6, 0, 1
; CHECK: v_bfe_i32 v5, v5, 0, 1
; CHECK: v_bfe_i32 v4, v4, 0, 1
; CHECK: v_bfe_i32 v3, v3, 0, 1
; CHECK: v_bfe_i32 v2, v2, 0, 1
; CHECK: v_bfe_i32 v1, v1, 0, 1
; CHECK: global_store_dwordx4 v12, v[8:11], s[0:1] offset:16
; CHECK: global_store_dwordx4 v12, v[0:3], s[0:1]
; CHECK: global_store_dwordx4 v12, v[4:7], s[0:1] offset:32
; CHECK: s_endpgm

define amdgpu_kernel void @i1_1(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [1 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %v3 = load <12 x i1>, ptr addrspace(1) %p0, align 1
  %v4 = sext <12 x i1> %v3 to <12 x i32>
  store <12 x i32> %v4, ptr addrspace(1) %ptr1, align 64
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
