; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: 6 instructions -> global_load_dwordx2, v_add_u32
; This does the same in 6 instructions, not 11:
;   s_load_b128 s[0:3], s[4:5], 0
;   v_lshlrev_b32_e32 v0, 3, v0
;   s_waitcnt lgkmcnt(0)
;   v_add_nc_u32_e32 v2, s2, v0
;   v_add_nc_u32_e32 v0, 0x1000, v0
;   global_load_b64 v[0:1], v0, s[0:1] offset:4088
;   s_waitcnt vmcnt(0)
;   ds_store_b64 v2, v[0:1]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b64 s[0:1], s[4:5], 0x0
; CHECK: s_load_b32 s2, s[4:5], 0x8
; CHECK: v_lshlrev_b32_e32 v0, 3, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_and_b32_e32 v2, 0x1ff8, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_add_co_u32 v0, s0, s0, v2
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_3)
; CHECK: v_add_co_ci_u32_e64 v1, null, s1, 0, s0
; CHECK: v_add_nc_u32_e32 v2, s2, v2
; CHECK: v_add_co_u32 v0, vcc_lo, 0x1000, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
; CHECK: global_load_b64 v[0:1], v[0:1], off offset:4088
; CHECK: s_waitcnt vmcnt(0)
; CHECK: ds_store_b64 v2, v[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @clamp_94(ptr addrspace(1) %ptr2, ptr addrspace(3) %ptr3) "amdgpu-flat-work-group-size"="1,64" {
  %v6 = call i32 @llvm.amdgcn.workitem.id.x()
  %p7 = getelementptr [8 x i8], ptr addrspace(1) %ptr2, i32 %v6
  %p8 = getelementptr i8, ptr addrspace(1) %p7, i64 8184
  %v9 = load <4 x half>, ptr addrspace(1) %p8, align 8
  %p11 = getelementptr [8 x i8], ptr addrspace(3) %ptr3, i32 %v6
  store <4 x half> %v9, ptr addrspace(3) %p11, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
