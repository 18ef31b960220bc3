; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: s_and_b32, s_lshl_b32, v_mov_b32 -> v_lshlrev_b32
; This does the same in 5 instructions, not 8:
;   s_load_dwordx8 s[0:7], s[8:9], 0
;   v_mov_b32_e32 v1, 0
;   s_waitcnt lgkmcnt(0)
;   v_lshlrev_b32_sdwa v0, 2, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
;   global_load_dword v0, v0, s[2:3]
;   s_waitcnt vmcnt(0)
;   global_store_dword v1, v0, s[4:5]
;   s_endpgm

; CHECK: s_load_dword s4, s[8:9], 0x0
; CHECK: s_load_dwordx4 s[0:3], s[8:9], 0x8
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s4, s4, 0xff
; CHECK: s_lshl_b32 s4, s4, 2
; CHECK: v_mov_b32_e32 v0, s4
; CHECK: global_load_dword v0, v0, s[0:1]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_dword v1, v0, s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_91(i32 %arg1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr1) {
  %v0 = and i32 %arg1, 255
  %v1 = sext i32 %v0 to i64
  %p2 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i64 %v1
  %v3 = load i32, ptr addrspace(1) %p2, align 1
  store i32 %v3, ptr addrspace(1) %ptr1, align 1
  ret void
}
