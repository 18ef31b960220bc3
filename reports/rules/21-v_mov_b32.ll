; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 < %s | FileCheck %s

; FIXME: 14 instructions -> v_mov_b32
; This does the same in 3 instructions, not 14:
;   s_load_b128 s[0:3], s[4:5], 0x8
;   s_wait_kmcnt 0x0
;   s_wait_loadcnt 0x0
;   v_dual_mov_b32 v2, 0 :: v_dual_lshlrev_b32 v1, 2, v0
;   global_store_b32 v1, v2, s[2:3]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s6, s[4:5], 0x0
; CHECK: s_load_b128 s[0:3], s[4:5], 0x8
; CHECK: v_and_b32_e32 v2, 0x3ff, v0
; CHECK: s_wait_kmcnt 0x0
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_xad_u32 v0, s6, v2, -1
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_lshlrev_b64_e32 v[0:1], 2, v[0:1]
; CHECK: v_add_co_u32 v0, vcc_lo, s0, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
; CHECK: global_load_b32 v0, v[0:1], off offset:8
; CHECK: v_lshlrev_b32_e32 v1, 2, v2
; CHECK: s_wait_loadcnt 0x0
; CHECK: v_pk_max_num_f16 v0, v0, v0
; CHECK: v_pk_min_num_f16 v0, v0, -1.0 op_sel_hi:[1,0]
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_pk_max_num_f16 v0, v0, 0
; CHECK: global_store_b32 v1, v0, s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @clamp_6(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr0) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %arg0, %v0
  %v2 = add i32 %v1, -1
  %p3 = getelementptr [4 x i8], ptr addrspace(1) %ptr1, i32 %v2
  %p4 = getelementptr i8, ptr addrspace(1) %p3, i64 8
  %v5 = load <2 x half>, ptr addrspace(1) %p4, align 4
  %v10 = call <2 x half> @llvm.minnum.v2f16(<2 x half> %v5, <2 x half> <half -1.0, half -1.0>)
  %v11 = call <2 x half> @llvm.maxnum.v2f16(<2 x half> %v10, <2 x half> <half 0.0, half 0.0>)
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i32 %v0
  store <2 x half> %v11, ptr addrspace(1) %p0, align 4
  ret void
}

declare <2 x half> @llvm.maxnum.v2f16(<2 x half>, <2 x half>)
declare <2 x half> @llvm.minnum.v2f16(<2 x half>, <2 x half>)
declare i32 @llvm.amdgcn.workitem.id.x()
