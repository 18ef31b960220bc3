; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: ds_store_b32, s_add_i32, v_mov_b32 -> ds_store_b32
; This does the same in 7 instructions, not 10:
;   s_load_b256 s[0:7], s[4:5], 0
;   s_waitcnt lgkmcnt(0)
;   v_dual_mov_b32 v3, 0 :: v_dual_mov_b32 v2, s2
;   s_lshl2_add_u32 s0, s0, s1
;   v_sub_nc_u32_e64 v1, s0, 0xffff0000
;   ds_load_b32 v0, v1
;   ds_store_b32 v1, v2 offset:4
;   s_waitcnt lgkmcnt(1)
;   global_store_b32 v3, v0, s[4:5]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK: s_load_b64 s[4:5], s[4:5], 0x10
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_dual_mov_b32 v3, 0 :: v_dual_mov_b32 v2, s2
; CHECK: s_lshl2_add_u32 s0, s0, s1
; CHECK: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
; CHECK: s_add_i32 s1, s0, 0x10000
; CHECK: s_add_i32 s0, s0, 0x10004
; CHECK: v_dual_mov_b32 v0, s1 :: v_dual_mov_b32 v1, s0
; CHECK: ds_load_b32 v0, v0
; CHECK: ds_store_b32 v1, v2
; CHECK: s_waitcnt lgkmcnt(1)
; CHECK: global_store_b32 v3, v0, s[4:5]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_58(i32 %arg0, ptr addrspace(3) %ptr1, float %arg2, ptr addrspace(1) %ptr2) {
  %p1 = getelementptr [4 x i8], ptr addrspace(3) %ptr1, i32 %arg0
  %p2 = getelementptr i8, ptr addrspace(3) %p1, i32 65540
  store float %arg2, ptr addrspace(3) %p2, align 4
  %p6 = getelementptr i8, ptr addrspace(3) %p1, i32 65536
  %v7 = load float, ptr addrspace(3) %p6, align 4
  store float %v7, ptr addrspace(1) %ptr2, align 4
  ret void
}
