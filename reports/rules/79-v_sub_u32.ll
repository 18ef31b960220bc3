; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: ds_read_u8, 2 x v_sub_u32 -> v_sub_u32
; This does the same in 6 instructions, not 9:
;   s_load_dwordx4 s[0:3], s[8:9], 0
;   v_mov_b32_e32 v2, 0
;   s_waitcnt lgkmcnt(0)
;   v_mov_b32_e32 v0, s0
;   ds_read_u8 v0, v0 offset:1
;   s_waitcnt lgkmcnt(0)
;   v_sub_u32_e32 v0, 0, v0
;   global_store_byte v2, v0, s[2:3]
;   s_endpgm

; CHECK: s_load_dword s2, s[8:9], 0x0
; CHECK: s_load_dwordx2 s[0:1], s[8:9], 0x8
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v0, s2
; CHECK: ds_read_u8 v1, v0
; CHECK: ds_read_u8 v0, v0 offset:1
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_sub_u32_e32 v0, v1, v0
; CHECK: v_sub_u32_e32 v0, v0, v1
; CHECK: global_store_byte v2, v0, s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_44(ptr addrspace(3) %ptr0, ptr addrspace(1) %ptr2) {
  %v0 = load i8, ptr addrspace(3) %ptr0, align 1
  %p1 = getelementptr i8, ptr addrspace(3) %ptr0, i32 1
  %v2 = load i8, ptr addrspace(3) %p1, align 1
  %v3 = load i8, ptr addrspace(3) %ptr0, align 1
  %v8 = sub i8 %v0, %v2
  %v9 = sub i8 %v8, %v3
  store i8 %v9, ptr addrspace(1) %ptr2, align 4
  ret void
}
