; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 5 instructions -> s_load_dwordx16
; This does the same in 11 instructions, not 16:
;   s_load_dwordx16 s[8:23], s[4:5], 0
;   s_waitcnt lgkmcnt(0)
;   v_xor_b32_e32 v1, s8, v0
;   v_add_u32_e32 v2, 0x7fffffff, v1
;   v_ashrrev_i32_e32 v3, 31, v2
;   v_lshl_add_u64 v[2:3], v[2:3], 2, s[10:11]
;   global_load_dword v3, v[2:3], off offset:5
;   v_add_u32_e32 v0, s12, v0
;   v_ashrrev_i32_e32 v1, 31, v0
;   v_lshl_add_u64 v[0:1], v[0:1], 2, s[14:15]
;   s_waitcnt vmcnt(0) lgkmcnt(0)
;   v_add_u32_e32 v2, s16, v3
;   global_store_dword v[0:1], v2, off
;   s_endpgm

; CHECK: s_load_dword s6, s[4:5], 0x0
; CHECK: s_load_dwordx2 s[0:1], s[4:5], 0x8
; CHECK: s_load_dword s7, s[4:5], 0x10
; CHECK: s_load_dwordx2 s[2:3], s[4:5], 0x18
; CHECK: v_and_b32_e32 v2, 0x3ff, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_xor_b32_e32 v0, s6, v2
; CHECK: v_add_u32_e32 v0, 0x7fffffff, v0
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_lshl_add_u64 v[0:1], v[0:1], 2, s[0:1]
; CHECK: global_load_dword v3, v[0:1], off offset:5
; CHECK: s_load_dword s0, s[4:5], 0x20
; CHECK: v_add_u32_e32 v0, s7, v2
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_lshl_add_u64 v[0:1], v[0:1], 2, s[2:3]
; CHECK: s_waitcnt vmcnt(0) lgkmcnt(0)
; CHECK: v_add_u32_e32 v2, s0, v3
; CHECK: global_store_dword v[0:1], v2, off
; CHECK: s_endpgm

define amdgpu_kernel void @dot4_27(i32 %arg0, ptr addrspace(1) %ptr1, i32 %arg4, ptr addrspace(1) %ptr5, i32 %arg1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %arg0, %v0
  %v2 = add i32 %v1, 2147483647
  %v3 = sext i32 %v2 to i64
  %p4 = getelementptr [4 x i8], ptr addrspace(1) %ptr1, i64 %v3
  %p5 = getelementptr i8, ptr addrspace(1) %p4, i64 5
  %v6 = load i32, ptr addrspace(1) %p5, align 1
  %v32 = add i32 %arg1, %v6
  %v36 = add i32 %v0, %arg4
  %v37 = sext i32 %v36 to i64
  %p38 = getelementptr [4 x i8], ptr addrspace(1) %ptr5, i64 %v37
  store i32 %v32, ptr addrspace(1) %p38, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
