; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 < %s | FileCheck %s

; FIXME: ds_read_b32, s_add_i32, s_lshl_b32, v_mov_b32 -> ds_read_b32
; This does the same in 8 instructions, not 12:
;   s_load_b256 s[0:7], s[4:5], 0
;   s_wait_kmcnt 0x0
;   v_dual_mov_b32 v4, 0 :: v_dual_mov_b32 v1, s5
;   v_mov_b32_e32 v3, s4
;   v_lshl_add_u32 v0, s0, 3, 0x20000
;   ds_store_b16 v0, v1 offset:4
;   ds_store_b32 v0, v3
;   ds_load_b32 v0, v0 offset:519
;   s_wait_dscnt 0x0
;   global_store_b32 v4, v0, s[2:3]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s6, s[4:5], 0x0
; CHECK: s_load_b128 s[0:3], s[4:5], 0x8
; CHECK: v_mov_b32_e32 v4, 0
; CHECK: s_wait_kmcnt 0x0
; CHECK: s_lshl_b32 s4, s6, 3
; CHECK: v_dual_mov_b32 v2, s3 :: v_dual_mov_b32 v3, s2
; CHECK: s_add_co_i32 s5, s4, 0x20207
; CHECK: s_add_co_i32 s4, s4, 0x20000
; CHECK: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK: v_dual_mov_b32 v0, s5 :: v_dual_mov_b32 v1, s4
; CHECK: ds_store_b16 v1, v2 offset:4
; CHECK: ds_store_b32 v1, v3
; CHECK: ds_load_b32 v0, v0
; CHECK: s_wait_dscnt 0x0
; CHECK: global_store_b32 v4, v0, s[0:1]
; CHECK: s_endpgm

@lds_43.lds0 = internal addrspace(3) global [2608 x i8] undef, align 8

define amdgpu_kernel void @lds_43(i32 %arg0, ptr addrspace(1) %ptr7, <3 x i16> %arg1) {
  %p1 = getelementptr [8 x i8], ptr addrspace(3) @lds_43.lds0, i32 %arg0
  %p3 = getelementptr i8, ptr addrspace(3) %p1, i32 131072
  store <3 x i16> %arg1, ptr addrspace(3) %p3, align 8
  %p11 = getelementptr i8, ptr addrspace(3) %p1, i32 131591
  %v12 = load i32, ptr addrspace(3) %p11, align 1
  store i32 %v12, ptr addrspace(1) %ptr7, align 1
  ret void
}
