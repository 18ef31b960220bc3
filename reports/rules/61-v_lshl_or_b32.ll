; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: v_and_b32, v_lshl_or_b32 -> v_lshl_or_b32, with unused work-item ids off
; This does the same in 4 instructions, not 5:
;   s_load_b128 s[0:3], s[4:5], 0
;   s_waitcnt lgkmcnt(0)
;   v_mov_b32_e32 v1, s2
;   v_lshl_or_b32 v0, v0, 2, 8
;   global_store_b32 v0, v1, s[0:1]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s2, s[4:5], 0x8
; CHECK: s_load_b64 s[0:1], s[4:5], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3fd, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_lshl_or_b32 v0, v0, 2, 8
; CHECK: global_store_b32 v0, v1, s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_33(ptr addrspace(1) %ptr1, <2 x i16> %arg1) "amdgpu-flat-work-group-size"="1,64" {
  %v9 = call i32 @llvm.amdgcn.workitem.id.x()
  %v10 = or i32 %v9, 2
  %p11 = getelementptr [4 x i8], ptr addrspace(1) %ptr1, i32 %v10
  store <2 x i16> %arg1, ptr addrspace(1) %p11, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
