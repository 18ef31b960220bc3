; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: s_add_i32, s_lshl_b32, v_mov_b32 -> v_lshl_add_u32
; This does the same in 5 instructions, not 7:
;   s_load_b32 s0, s[4:5], 0x0
;   s_waitcnt lgkmcnt(0)
;   v_mov_b32_e32 v0, 0x40400000
;   v_mov_b32_e32 v1, 0x3e800000
;   v_lshl_add_u32 v2, s0, 2, -8
;   ds_store_2addr_stride64_b32 v2, v0, v1 offset1:255
;   s_endpgm

; CHECK: s_load_b32 s0, s[4:5], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_lshl_b32 s0, s0, 2
; CHECK: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
; CHECK: v_dual_mov_b32 v0, 0x40400000 :: v_dual_mov_b32 v3, s0
; CHECK: s_add_i32 s1, s0, -8
; CHECK: v_dual_mov_b32 v1, 0x3e800000 :: v_dual_mov_b32 v2, s1
; CHECK: ds_store_b32 v2, v0
; CHECK: ds_store_b32 v3, v1 offset:65272
; CHECK: s_endpgm

@lds_75.lds0 = internal addrspace(3) global [65296 x i8] undef, align 1

define amdgpu_kernel void @lds_75(i32 %arg0) {
  %p2 = getelementptr [4 x i8], ptr addrspace(3) @lds_75.lds0, i32 %arg0
  %p3 = getelementptr i8, ptr addrspace(3) %p2, i32 -8
  store float 3.0, ptr addrspace(3) %p3, align 1
  %p4 = getelementptr i8, ptr addrspace(3) %p2, i32 65272
  store float 0.25, ptr addrspace(3) %p4, align 1
  ret void
}
