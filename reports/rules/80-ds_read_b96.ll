; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: ds_read_b32, ds_read_b64 -> ds_read_b96
; This does the same in 5 instructions, not 7:
;   s_load_dwordx4 s[0:3], s[8:9], 0
;   v_mov_b32_e32 v3, 0
;   s_waitcnt lgkmcnt(0)
;   v_mov_b32_e32 v2, s2
;   ds_read_b96 v[4:6], v2
;   s_waitcnt lgkmcnt(0)
;   global_store_dwordx3 v3, v[4:6], s[0:1]
;   s_endpgm

; CHECK: s_load_dword s2, s[8:9], 0x8
; CHECK: s_load_dwordx2 s[0:1], s[8:9], 0x0
; CHECK: v_mov_b32_e32 v3, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v2, s2
; CHECK: ds_read_b64 v[0:1], v2
; CHECK: ds_read_b32 v2, v2 offset:8
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_store_dwordx3 v3, v[0:2], s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_39(ptr addrspace(1) %ptr1, ptr addrspace(3) %ptr2) {
  %v3 = load <3 x i32>, ptr addrspace(3) %ptr2, align 8
  store <3 x i32> %v3, ptr addrspace(1) %ptr1, align 4
  ret void
}
