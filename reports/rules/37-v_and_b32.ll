; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: v_and_b32, v_lshlrev_b32 -> v_and_b32, with unused work-item ids off
; This does the same in 7 instructions, not 10:
;   s_load_b256 s[0:7], s[4:5], 0
;   v_dual_mov_b32 v6, 0 :: v_dual_lshlrev_b32 v1, 3, v0
;   v_and_b32_e32 v0, 8, v1
;   ds_load_b64 v[3:4], v0 offset:4
;   s_waitcnt lgkmcnt(0)
;   global_load_b64 v[1:2], v1, s[4:5]
;   s_waitcnt lgkmcnt(0)
;   global_store_b64 v6, v[3:4], s[2:3]
;   s_waitcnt vmcnt(0)
;   global_store_b64 v6, v[1:2], s[0:1]
;   s_endpgm

; CHECK: s_load_b64 s[0:1], s[4:5], 0x10
; CHECK: v_and_b32_e32 v1, 0x3ff, v0
; CHECK: v_and_b32_e32 v0, 1, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_lshlrev_b32_e32 v0, 3, v0
; CHECK: ds_load_b64 v[3:4], v0 offset:4
; CHECK: v_dual_mov_b32 v0, 0 :: v_dual_lshlrev_b32 v1, 3, v1
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_b64 v[1:2], v1, s[0:1]
; CHECK: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_store_b64 v0, v[3:4], s[2:3]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_b64 v0, v[1:2], s[0:1]
; CHECK: s_endpgm

@lds_95.lds1 = internal addrspace(3) global [20 x i8] undef, align 2

define amdgpu_kernel void @lds_95(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v4 = load <2 x i32>, ptr addrspace(1) %p0, align 8
  %v6 = and i32 %v0, 1
  %p7 = getelementptr [8 x i8], ptr addrspace(3) @lds_95.lds1, i32 %v6
  %p8 = getelementptr i8, ptr addrspace(3) %p7, i32 4
  %v9 = load <2 x i32>, ptr addrspace(3) %p8, align 2
  store <2 x i32> %v9, ptr addrspace(1) %ptr2, align 8
  store <2 x i32> %v4, ptr addrspace(1) %ptr1, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
