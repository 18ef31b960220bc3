; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 3 scalar loads become a scalar load
; This does the same in 4 instructions, not 6:
;   s_load_dwordx4 s[0:3], s[4:5], 0
;   v_mov_b32_e32 v0, 0
;   s_waitcnt lgkmcnt(0)
;   v_mov_b32_e32 v1, s0
;   global_store_byte v0, v1, s[2:3]
;   s_endpgm

; CHECK: s_load_dword s2, s[4:5], 0x0
; CHECK: s_load_dwordx2 s[0:1], s[4:5], 0x8
; CHECK: v_mov_b32_e32 v0, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s2, s2, 15
; CHECK: v_mov_b32_e32 v1, s2
; CHECK: global_store_byte v0, v1, s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @i1_73(<4 x i1> %arg0, ptr addrspace(1) %ptr0) {
  store <4 x i1> %arg0, ptr addrspace(1) %ptr0, align 1
  ret void
}
