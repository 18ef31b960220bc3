; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: 7 instructions -> global_load_b64, v_mad_u32_u24
; This does the same in 5 instructions, not 11:
;   s_load_b128 s[0:3], s[4:5], 0x0
;   v_mov_b32_e32 v2, 0
;   s_waitcnt lgkmcnt(0)
;   v_mad_u32_u24 v0, 24, v0, 0x800000
;   global_load_b64 v[0:1], v0, s[0:1]
;   s_waitcnt vmcnt(0)
;   global_store_b64 v2, v[0:1], s[2:3]
;   s_endpgm

; CHECK: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_mul_u32_u24_e32 v0, 3, v0
; CHECK: v_lshlrev_b32_e32 v0, 3, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_add_co_u32 v0, s0, s0, v0
; CHECK: v_add_co_ci_u32_e64 v1, null, s1, 0, s0
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_add_co_u32 v0, vcc_lo, 0x800000, v0
; CHECK: v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
; CHECK: global_load_b64 v[0:1], v[0:1], off
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_b64 v2, v[0:1], s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_97(ptr addrspace(1) align 8 %ptr0, ptr addrspace(1) %ptr2) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = mul i32 %v0, 3
  %v2 = zext i32 %v1 to i64
  %p3 = getelementptr [8 x i8], ptr addrspace(1) %ptr0, i64 %v2
  %p4 = getelementptr i8, ptr addrspace(1) %p3, i64 8388608
  %v5 = load <2 x i32>, ptr addrspace(1) %p4, align 8
  store <2 x i32> %v5, ptr addrspace(1) %ptr2, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
