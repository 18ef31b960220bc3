; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: A mask is not needed
; This does the same in 4 instructions, not 5:
;   s_load_dwordx4 s[0:3], s[4:5], 0x0
;   v_mov_b32_e32 v0, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_ubyte v1, v0, s[2:3]
;   s_waitcnt vmcnt(0)
;   global_store_byte v0, v1, s[0:1]
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[4:5], 0x0
; CHECK: v_mov_b32_e32 v0, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_ubyte v1, v0, s[2:3]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_and_b32_e32 v1, 1, v1
; CHECK: global_store_byte v0, v1, s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @i1_81(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2) {
  %v2 = load i1, ptr addrspace(1) %ptr2, align 1
  store i1 %v2, ptr addrspace(1) %ptr1, align 4
  ret void
}
