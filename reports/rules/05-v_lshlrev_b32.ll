; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 < %s | FileCheck %s

; FIXME: v_and_b32, v_lshlrev_b32 -> v_lshlrev_b32, with unused work-item ids off
; This does the same in 5 instructions, not 6:
;   s_load_b96 s[0:2], s[4:5], 0x0
;   v_dual_mov_b32 v1, 7 :: v_dual_lshlrev_b32 v0, 1, v0
;   s_wait_kmcnt 0x0
;   v_dual_mov_b32 v3, -1 :: v_dual_add_nc_u32 v2, s2, v0
;   global_store_b16 v0, v3, s[0:1]
;   ds_store_b16 v2, v1
;   s_endpgm

; CHECK: s_load_b96 s[0:2], s[4:5], 0x0
; CHECK: v_dual_mov_b32 v1, 7 :: v_dual_lshlrev_b32 v0, 1, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_dual_mov_b32 v3, -1 :: v_dual_and_b32 v0, 0x7fe, v0
; CHECK: s_wait_kmcnt 0x0
; CHECK: v_add_nc_u32_e32 v2, s2, v0
; CHECK: global_store_b16 v0, v3, s[0:1]
; CHECK: ds_store_b16 v2, v1
; CHECK: s_endpgm

define amdgpu_kernel void @lds_14(ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr1) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p2 = getelementptr [2 x i8], ptr addrspace(3) %ptr1, i32 %v0
  store i16 7, ptr addrspace(3) %p2, align 2
  %p0 = getelementptr [2 x i8], ptr addrspace(1) %ptr0, i32 %v0
  store i16 -1, ptr addrspace(1) %p0, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
