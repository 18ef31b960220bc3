; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 < %s | FileCheck %s

; FIXME: s_and_b32, s_lshl_b32, v_mov_b32 -> v_dot4_u32_u8
; This does the same in 5 instructions, not 8:
;   s_load_b256 s[0:7], s[4:5], 0
;   v_mov_b32_e32 v1, 0
;   s_wait_kmcnt 0x0
;   v_dot4_u32_u8 v0, 4, s0, 0
;   global_load_b32 v0, v0, s[2:3]
;   s_wait_loadcnt 0x0
;   global_store_b32 v1, v0, s[4:5]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s6, s[4:5], 0x0
; CHECK: s_load_b128 s[0:3], s[4:5], 0x8
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: s_wait_kmcnt 0x0
; CHECK: s_and_b32 s4, s6, 0xff
; CHECK: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; CHECK: s_lshl_b32 s4, s4, 2
; CHECK: v_mov_b32_e32 v0, s4
; CHECK: global_load_b32 v0, v0, s[0:1]
; CHECK: s_wait_loadcnt 0x0
; CHECK: global_store_b32 v1, v0, s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_91(i32 %arg1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr1) {
  %v0 = and i32 %arg1, 255
  %v1 = sext i32 %v0 to i64
  %p2 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i64 %v1
  %v3 = load i32, ptr addrspace(1) %p2, align 1
  store i32 %v3, ptr addrspace(1) %ptr1, align 1
  ret void
}
