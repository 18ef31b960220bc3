; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: s_and_b32, s_lshl_b32, v_mov_b32 -> v_dot8_u32_u4
; This does the same in 4 instructions, not 6:
;   s_load_dwordx2 s[0:1], s[4:5], 0x0
;   s_waitcnt lgkmcnt(0)
;   v_dot8_u32_u4 v0, 2, s0, 0
;   v_mov_b32_e32 v1, s1
;   s_nop 1
;   ds_write_b16 v0, v1
;   s_endpgm

; CHECK: s_load_dwordx2 s[0:1], s[4:5], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s0, s0, 15
; CHECK: s_lshl_b32 s0, s0, 1
; CHECK: v_mov_b32_e32 v0, s0
; CHECK: v_mov_b32_e32 v1, s1
; CHECK: ds_write_b16 v0, v1
; CHECK: s_endpgm

@lds_93.lds0 = internal addrspace(3) global [32930 x i8] undef, align 4

define amdgpu_kernel void @lds_93(i32 %arg0, i16 %arg1) {
  %v0 = and i32 %arg0, 15
  %p1 = getelementptr [2 x i8], ptr addrspace(3) @lds_93.lds0, i32 %v0
  store i16 %arg1, ptr addrspace(3) %p1, align 2
  ret void
}
