; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: v_lshlrev_b32, v_or_b32 -> v_lshl_add_u32
; This does the same in 6 instructions, not 8:
;   s_load_dwordx8 s[0:7], s[8:9], 0
;   v_mov_b32_e32 v0, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_ubyte v1, v0, s[2:3]
;   global_load_ubyte v2, v0, s[4:5]
;   s_waitcnt vmcnt(0)
;   v_lshl_add_u32 v1, v1, 8, v2
;   global_store_short v0, v1, s[0:1]
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK: s_load_dwordx2 s[4:5], s[8:9], 0x10
; CHECK: v_mov_b32_e32 v0, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_ubyte v1, v0, s[2:3]
; CHECK: global_load_ubyte v2, v0, s[4:5]
; CHECK: s_waitcnt vmcnt(1)
; CHECK: v_lshlrev_b32_e32 v1, 8, v1
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_or_b32_e32 v1, v2, v1
; CHECK: global_store_short v0, v1, s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_1(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr3) {
  %v3 = load i8, ptr addrspace(1) %ptr3, align 1
  %v5 = load i8, ptr addrspace(1) %ptr0, align 1
  store i8 %v3, ptr addrspace(1) %ptr2, align 4
  %p6 = getelementptr i8, ptr addrspace(1) %ptr2, i64 1
  store i8 %v5, ptr addrspace(1) %p6, align 1
  ret void
}
