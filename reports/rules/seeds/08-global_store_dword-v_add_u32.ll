; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 5 instructions become a sum and a store
; This does the same in 6 instructions, not 10:
;   s_load_dwordx4 s[0:3], s[4:5], 0
;   v_and_b32_e32 v0, 1, v0
;   v_lshlrev_b32_e32 v0, 2, v0
;   s_waitcnt lgkmcnt(0)
;   v_mov_b32_e32 v2, s2
;   v_add_u32_e32 v0, 0x1000, v0
;   global_store_dword v0, v2, s[0:1]
;   s_endpgm

; CHECK: s_load_dwordx2 s[0:1], s[4:5], 0x0
; CHECK: s_load_dword s2, s[4:5], 0x8
; CHECK: v_and_b32_e32 v0, 1, v0
; CHECK: v_lshlrev_b32_e32 v0, 2, v0
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_lshl_add_u64 v[0:1], s[0:1], 0, v[0:1]
; CHECK: v_add_co_u32_e32 v0, vcc, 0x1000, v0
; CHECK: v_mov_b32_e32 v2, s2
; CHECK: s_nop 0
; CHECK: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; CHECK: global_store_dword v[0:1], v2, off
; CHECK: s_endpgm

define amdgpu_kernel void @dot4_24(ptr addrspace(1) %ptr3, i32 %arg0) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v11 = and i32 %v0, 1
  %p12 = getelementptr [4 x i8], ptr addrspace(1) %ptr3, i32 %v11
  %p13 = getelementptr i8, ptr addrspace(1) %p12, i64 4096
  store i32 %arg0, ptr addrspace(1) %p13, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
