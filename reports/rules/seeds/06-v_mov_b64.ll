; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 2 moves become a 64-bit move
; This does the same in 4 instructions, not 6:
;   s_load_dwordx4 s[0:3], s[4:5], 0
;   s_waitcnt lgkmcnt(0)
;   s_load_dword s1, s[2:3], 0
;   s_waitcnt lgkmcnt(0)
;   v_mov_b64_e32 v[0:1], s[0:1]
;   ds_write_b32 v0, v1
;   s_endpgm

; CHECK: s_load_dwordx2 s[0:1], s[4:5], 0x8
; CHECK: s_load_dword s2, s[4:5], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v0, s2
; CHECK: s_load_dword s0, s[0:1], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v1, s0
; CHECK: ds_write_b32 v0, v1
; CHECK: s_endpgm

define amdgpu_kernel void @lds_copy_v32i1(ptr addrspace(3) %dst, ptr addrspace(1) %ptr0) {
  %bits = load <32 x i1>, ptr addrspace(1) %ptr0, align 4
  store <32 x i1> %bits, ptr addrspace(3) %dst, align 4
  ret void
}
