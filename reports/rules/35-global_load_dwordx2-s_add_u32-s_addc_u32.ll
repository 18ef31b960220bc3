; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 6 instructions -> global_load_dwordx2, s_add_u32, s_addc_u32
; This does the same in 6 instructions, not 9:
;   s_load_dwordx4 s[0:3], s[4:5], 0x0
;   v_lshlrev_b32_e32 v1, 3, v0
;   s_waitcnt lgkmcnt(0)
;   s_add_u32 s0, s0, -2097152
;   s_addc_u32 s1, s1, -1
;   global_load_dwordx2 v[2:3], v1, s[0:1]
;   s_waitcnt vmcnt(0)
;   global_store_dwordx2 v0, v[2:3], s[2:3]
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[4:5], 0x0
; CHECK: v_and_b32_e32 v2, 0x3ff, v0
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: v_lshlrev_b32_e32 v0, 3, v2
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_lshl_add_u64 v[0:1], s[0:1], 0, v[0:1]
; CHECK: v_add_co_u32_e32 v0, vcc, 0xffe00000, v0
; CHECK: s_nop 1
; CHECK: v_addc_co_u32_e32 v1, vcc, -1, v1, vcc
; CHECK: global_load_dwordx2 v[0:1], v[0:1], off
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_dwordx2 v2, v[0:1], s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_60(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr0) {
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %p2 = getelementptr [8 x i8], ptr addrspace(1) %ptr1, i32 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 -2097152
  %v4 = load <2 x i32>, ptr addrspace(1) %p3, align 8
  %p1 = getelementptr [1 x i8], ptr addrspace(1) %ptr0, i32 %v1
  store <2 x i32> %v4, ptr addrspace(1) %p1, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
