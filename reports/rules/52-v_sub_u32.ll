; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: s_sub_i32, v_mov_b32 -> v_sub_u32
; This does the same in 5 instructions, not 7:
;   s_load_dwordx4 s[0:3], s[8:9], 0x0
;   s_waitcnt lgkmcnt(0)
;   s_lshl3_add_u32 s0, s0, s1
;   v_sub_u32_e64 v2, s0, 32
;   v_lshlrev_b64 v[0:1], 0, s[2:3]
;   ds_write_b64 v2, v[0:1]
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_lshl3_add_u32 s0, s0, s1
; CHECK: s_sub_i32 s0, s0, 32
; CHECK: v_mov_b32_e32 v0, s2
; CHECK: v_mov_b32_e32 v2, s0
; CHECK: v_mov_b32_e32 v1, s3
; CHECK: ds_write_b64 v2, v[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_101(i32 %arg0, ptr addrspace(3) %ptr1, i64 %arg1) {
  %p0 = getelementptr [8 x i8], ptr addrspace(3) %ptr1, i32 %arg0
  %p5 = getelementptr i8, ptr addrspace(3) %p0, i32 -32
  store i64 %arg1, ptr addrspace(3) %p5, align 8
  ret void
}
