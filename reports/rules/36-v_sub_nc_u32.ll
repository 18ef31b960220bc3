; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 < %s | FileCheck %s

; FIXME: s_add_i32, v_mov_b32 -> v_sub_nc_u32
; This does the same in 5 instructions, not 6:
;   s_load_b96 s[0:2], s[4:5], 0x0
;   s_wait_kmcnt 0x0
;   s_lshl2_add_u32 s0, s0, s1
;   v_mov_b32_e32 v1, s2
;   v_sub_nc_u32_e64 v0, s0, 4
;   ds_store_b32 v0, v1
;   s_endpgm

; CHECK: s_load_b96 s[0:2], s[4:5], 0x0
; CHECK: s_wait_kmcnt 0x0
; CHECK: s_lshl2_add_u32 s0, s0, s1
; CHECK: v_mov_b32_e32 v1, s2
; CHECK: s_add_co_i32 s0, s0, -4
; CHECK: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK: v_mov_b32_e32 v0, s0
; CHECK: ds_store_b32 v0, v1
; CHECK: s_endpgm

define amdgpu_kernel void @lds_22(i32 %arg0, ptr addrspace(3) %ptr1, i32 %arg2) {
  %p1 = getelementptr [4 x i8], ptr addrspace(3) %ptr1, i32 %arg0
  %p2 = getelementptr i8, ptr addrspace(3) %p1, i32 -4
  store i32 %arg2, ptr addrspace(3) %p2, align 4
  ret void
}
