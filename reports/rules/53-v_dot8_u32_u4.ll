; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: v_and_b32, v_lshlrev_b32 -> v_dot8_u32_u4, with unused work-item ids off
; This does the same in 5 instructions, not 5:
;   s_load_b128 s[0:3], s[4:5], 0x0
;   v_mov_b32_e32 v1, 0
;   v_dot8_u32_u4 v0, 4, v0, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_b32 v0, v0, s[0:1]
;   s_waitcnt vmcnt(0)
;   global_store_b32 v1, v0, s[2:3]
;   s_endpgm

; CHECK: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK: v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 15, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_lshlrev_b32_e32 v0, 2, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_b32 v0, v0, s[0:1]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_b32 v1, v0, s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_8(ptr addrspace(1) align 4 %ptr1, ptr addrspace(1) %ptr2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v3 = and i32 %v0, 15
  %p4 = getelementptr [4 x i8], ptr addrspace(1) %ptr1, i32 %v3
  %v5 = load <2 x i16>, ptr addrspace(1) %p4, align 4
  store <2 x i16> %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
