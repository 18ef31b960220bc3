; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: 5 instructions become a scalar load
; This does the same in 8 instructions, not 19:
;   s_load_b512 s[0:15], s[4:5], 0
;   s_waitcnt lgkmcnt(0)
;   v_xad_u32 v3, s0, v0, 0x7fffffff
;   s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
;   v_mad_i64_i32 v[1:2], null, v3, 4, s[2:3]
;   global_load_b32 v3, v[1:2], off offset:5
;   v_add_nc_u32_e32 v0, s4, v0
;   v_mad_i64_i32 v[4:5], null, v0, 4, s[6:7]
;   s_waitcnt vmcnt(0)
;   v_add_nc_u32_e32 v2, s8, v3
;   flat_store_b32 v[4:5], v2
;   s_endpgm

; CHECK: s_load_b32 s6, s[4:5], 0x0
; CHECK: v_and_b32_e32 v2, 0x3ff, v0
; CHECK: s_clause 0x2
; CHECK: s_load_b64 s[0:1], s[4:5], 0x8
; CHECK: s_load_b32 s7, s[4:5], 0x10
; CHECK: s_load_b64 s[2:3], s[4:5], 0x18
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_xad_u32 v0, s6, v2, 0x7fffffff
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_lshlrev_b64 v[0:1], 2, v[0:1]
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_add_co_u32 v0, vcc_lo, s0, v0
; CHECK: v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
; CHECK: s_load_b32 s0, s[4:5], 0x20
; CHECK: global_load_b32 v3, v[0:1], off offset:5
; CHECK: v_add_nc_u32_e32 v0, s7, v2
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_lshlrev_b64 v[0:1], 2, v[0:1]
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_add_co_u32 v0, vcc_lo, s2, v0
; CHECK: v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
; CHECK: s_waitcnt vmcnt(0) lgkmcnt(0)
; CHECK: v_add_nc_u32_e32 v2, s0, v3
; CHECK: flat_store_b32 v[0:1], v2
; CHECK: s_endpgm

define amdgpu_kernel void @dot4_27(i32 %arg0, ptr addrspace(1) %ptr1, i32 %arg4, ptr align 16 %ptr5, i32 %arg1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %arg0, %v0
  %v2 = add i32 %v1, 2147483647
  %v3 = sext i32 %v2 to i64
  %p4 = getelementptr [4 x i8], ptr addrspace(1) %ptr1, i64 %v3
  %p5 = getelementptr i8, ptr addrspace(1) %p4, i64 5
  %v6 = load i32, ptr addrspace(1) %p5, align 1
  %v32 = add i32 %arg1, %v6
  %v36 = add i32 %v0, %arg4
  %p37 = getelementptr [4 x i8], ptr %ptr5, i32 %v36
  store i32 %v32, ptr %p37, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
