; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: v_and_b32 -> nothing, with unused work-item ids off
; This does the same in 3 instructions, not 5:
;   s_load_b128 s[0:3], s[4:5], 0
;   s_waitcnt lgkmcnt(0)
;   v_dual_mov_b32 v1, s0 :: v_dual_lshlrev_b32 v0, 2, v0
;   global_store_b32 v0, v1, s[2:3]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s2, s[4:5], 0x0
; CHECK: s_load_b64 s[0:1], s[4:5], 0x8
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_lshlrev_b32_e32 v0, 2, v0
; CHECK: global_store_b32 v0, v1, s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @write_neighbours(float %first, ptr addrspace(1) %ptr0) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i32 %lane
  store float %first, ptr addrspace(1) %p0, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
