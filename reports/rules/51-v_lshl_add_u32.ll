; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: s_lshl2_add_u32, v_mov_b32 -> v_lshl_add_u32
; This does the same in 4 instructions, not 5:
;   s_load_b32 s0, s[4:5], 0x0
;   v_bfrev_b32_e32 v0, 4
;   s_waitcnt lgkmcnt(0)
;   v_lshl_add_u32 v1, s0, 2, 0x10000
;   ds_store_b32 v1, v0
;   s_endpgm

; CHECK: s_load_b32 s0, s[4:5], 0x0
; CHECK: v_bfrev_b32_e32 v0, 4
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_lshl2_add_u32 s0, s0, 0x10000
; CHECK: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK: v_mov_b32_e32 v1, s0
; CHECK: ds_store_b32 v1, v0
; CHECK: s_endpgm

@lds_43.lds0 = internal addrspace(3) global [16 x i8] undef, align 16

define amdgpu_kernel void @lds_43(i32 %arg0) {
  %p1 = getelementptr [4 x i8], ptr addrspace(3) @lds_43.lds0, i32 %arg0
  %p3 = getelementptr i8, ptr addrspace(3) %p1, i32 65536
  store i32 536870912, ptr addrspace(3) %p3, align 4
  ret void
}
