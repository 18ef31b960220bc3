; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: 6 instructions -> global_load_b32, v_lshlrev_b32, v_sub_nc_u32
; This does the same in 5 instructions, not 10:
;   s_load_b128 s[0:3], s[4:5], 0x0
;   s_waitcnt lgkmcnt(0)
;   v_sub_nc_u32_e32 v0, 0x3ff, v0
;   v_dual_mov_b32 v1, 0 :: v_dual_lshlrev_b32 v0, 2, v0
;   global_load_b32 v0, v0, s[0:1] offset:-4088
;   s_waitcnt vmcnt(0)
;   global_store_b32 v1, v0, s[2:3]
;   s_endpgm

; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_sub_nc_u32_e32 v0, 0, v0
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_lshlrev_b64 v[0:1], 2, v[0:1]
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_add_co_u32 v0, vcc_lo, s0, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
; CHECK: global_load_b32 v0, v[0:1], off offset:4
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_b32 v1, v0, s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_50(ptr addrspace(1) align 4 %ptr1, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v3 = sub i32 0, %v0
  %v4 = sext i32 %v3 to i64
  %p5 = getelementptr [4 x i8], ptr addrspace(1) %ptr1, i64 %v4
  %p6 = getelementptr i8, ptr addrspace(1) %p5, i64 4
  %v7 = load i32, ptr addrspace(1) %p6, align 4
  store i32 %v7, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
