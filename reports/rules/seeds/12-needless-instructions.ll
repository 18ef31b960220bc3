; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 13 instructions are not needed
; This does the same in 5 instructions, not 13:
;   s_load_dwordx2 s[2:3], s[4:5], 0x0
;   v_mov_b32_e32 v1, 0
;   s_mov_b32 s0, 0x100000
;   v_lshl_add_u32 v0, v0, 2, s0
;   s_waitcnt lgkmcnt(0)
;   global_store_dword v0, v1, s[2:3]
;   s_endpgm

; CHECK: s_load_dwordx2 s[0:1], s[4:5], 0x10
; CHECK: s_load_dwordx2 s[2:3], s[4:5], 0x0
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: v_lshlrev_b32_e32 v0, 2, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_load_dword s0, s[0:1], 0x0
; CHECK: v_lshl_add_u64 v[0:1], s[2:3], 0, v[0:1]
; CHECK: v_add_co_u32_e32 v0, vcc, 0x100000, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_pk_max_f16 v2, s0, s0
; CHECK: s_nop 0
; CHECK: v_pk_min_f16 v2, v2, -1.0 op_sel_hi:[1,0]
; CHECK: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; CHECK: v_pk_max_f16 v2, v2, 0
; CHECK: global_store_dword v[0:1], v2, off
; CHECK: s_endpgm

define amdgpu_kernel void @clamp_6(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v5 = load <2 x half>, ptr addrspace(1) %ptr3, align 4
  %v10 = call <2 x half> @llvm.minnum.v2f16(<2 x half> %v5, <2 x half> <half -1.0, half -1.0>)
  %v11 = call <2 x half> @llvm.maxnum.v2f16(<2 x half> %v10, <2 x half> <half 0.0, half 0.0>)
  %p12 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %p13 = getelementptr i8, ptr addrspace(1) %p12, i64 1048576
  store <2 x half> %v11, ptr addrspace(1) %p13, align 4
  ret void
}

declare <2 x half> @llvm.maxnum.v2f16(<2 x half>, <2 x half>)
declare <2 x half> @llvm.minnum.v2f16(<2 x half>, <2 x half>)
declare i32 @llvm.amdgcn.workitem.id.x()
