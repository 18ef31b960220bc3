; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: s_lshl_b32, v_mov_b32 -> v_lshlrev_b32
; This does the same in 5 instructions, not 7:
;   s_load_dwordx4 s[0:3], s[8:9], 0
;   v_mov_b32_e32 v1, 0
;   s_waitcnt lgkmcnt(0)
;   v_lshlrev_b32_e64 v0, 2, s0
;   ds_read_b32 v0, v0 offset:1020
;   s_waitcnt lgkmcnt(0)
;   global_store_dword v1, v0, s[2:3]
;   s_endpgm

; CHECK: s_load_dword s2, s[8:9], 0x0
; CHECK: s_load_dwordx2 s[0:1], s[8:9], 0x8
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_lshl_b32 s2, s2, 2
; CHECK: v_mov_b32_e32 v0, s2
; CHECK: ds_read_b32 v0, v0 offset:1020
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_store_dword v1, v0, s[0:1]
; CHECK: s_endpgm

@lds_61.lds0 = internal addrspace(3) global [1032 x i8] undef, align 16

define amdgpu_kernel void @lds_61(i32 %arg0, ptr addrspace(1) %ptr0) {
  %p0 = getelementptr [4 x i8], ptr addrspace(3) @lds_61.lds0, i32 %arg0
  %p3 = getelementptr i8, ptr addrspace(3) %p0, i32 1020
  %v4 = load <4 x i8>, ptr addrspace(3) %p3, align 4
  store <4 x i8> %v4, ptr addrspace(1) %ptr0, align 1
  ret void
}
