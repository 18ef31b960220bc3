; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 2 x ds_write_b32, s_lshl_b32, v_mov_b32 -> ds_write2_b32
; This does the same in 4 instructions, not 8:
;   s_load_dwordx2 s[0:1], s[4:5], 0x0
;   s_waitcnt lgkmcnt(0)
;   v_mov_b32_e32 v2, s1
;   v_lshl_add_u32 v1, s0, 2, -12
;   ds_write2_b32 v1, v2, v2 offset1:7
;   s_endpgm

; CHECK: s_load_dwordx2 s[0:1], s[4:5], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_lshl_b32 s0, s0, 2
; CHECK: v_mov_b32_e32 v2, s1
; CHECK: s_add_i32 s1, s0, -12
; CHECK: v_mov_b32_e32 v1, s1
; CHECK: v_mov_b32_e32 v0, s0
; CHECK: ds_write_b32 v1, v2
; CHECK: ds_write_b32 v0, v2 offset:16
; CHECK: s_endpgm

@lds_6.lds0 = internal addrspace(3) global [44 x i8] undef, align 4

define amdgpu_kernel void @lds_6(i32 %arg0, i32 %arg1) {
  %p2 = getelementptr [4 x i8], ptr addrspace(3) @lds_6.lds0, i32 %arg0
  %p5 = getelementptr i8, ptr addrspace(3) %p2, i32 -12
  store i32 %arg1, ptr addrspace(3) %p5, align 4
  %p8 = getelementptr i8, ptr addrspace(3) %p2, i32 16
  store i32 %arg1, ptr addrspace(3) %p8, align 4
  ret void
}
