; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: 2 x ds_read_b64, s_add_i32, v_mov_b32 -> ds_read2_b64
; This does the same in 9 instructions, not 13:
;   s_load_dwordx4 s[0:3], s[8:9], 0x0
;   v_mov_b32_e32 v4, 0
;   s_waitcnt lgkmcnt(0)
;   s_lshl3_add_u32 s0, s0, s1
;   v_sub_u32_e64 v2, s0, 24
;   ds_read2_b64 v[5:8], v2 offset1:1
;   s_waitcnt lgkmcnt(0)
;   v_pk_sub_i16 v0, v7, v5
;   v_sub_u32_e32 v1, v8, v6
;   global_store_short v4, v1, s[2:3] offset:4
;   global_store_dword v4, v0, s[2:3]
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK: v_mov_b32_e32 v4, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_lshl3_add_u32 s0, s0, s1
; CHECK: s_add_i32 s1, s0, -16
; CHECK: s_sub_i32 s0, s0, 24
; CHECK: v_mov_b32_e32 v0, s1
; CHECK: v_mov_b32_e32 v2, s0
; CHECK: ds_read_b64 v[0:1], v0
; CHECK: ds_read_b64 v[2:3], v2
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_pk_sub_i16 v1, v1, v3
; CHECK: v_pk_sub_i16 v0, v0, v2
; CHECK: global_store_short v4, v1, s[2:3] offset:4
; CHECK: global_store_dword v4, v0, s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_46(i32 %arg0, ptr addrspace(3) align 8 %ptr1, ptr addrspace(1) %ptr0) {
  %p1 = getelementptr [8 x i8], ptr addrspace(3) %ptr1, i32 %arg0
  %p2 = getelementptr i8, ptr addrspace(3) %p1, i32 -16
  %v3 = load <3 x i16>, ptr addrspace(3) %p2, align 8
  %p4 = getelementptr i8, ptr addrspace(3) %p1, i32 -24
  %v5 = load <3 x i16>, ptr addrspace(3) %p4, align 8
  %v8 = sub <3 x i16> %v3, %v5
  store <3 x i16> %v8, ptr addrspace(1) %ptr0, align 4
  ret void
}
