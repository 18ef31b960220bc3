; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: ds_store_b16, s_add_i32, s_lshl_b32, v_mov_b32 -> ds_store_b16
; This does the same in 7 instructions, not 12:
;   s_load_b256 s[0:7], s[4:5], 0
;   s_waitcnt lgkmcnt(0)
;   global_load_d16_b16 v0, v0, s[4:5]
;   s_waitcnt lgkmcnt(0)
;   v_add3_u32 v2, 0x10000, s0, s0
;   s_waitcnt vmcnt(0)
;   ds_store_b16 v2, v0 offset:1
;   v_mov_b32_e32 v1, 0
;   ds_load_u16_d16 v0, v2
;   s_waitcnt lgkmcnt(0)
;   global_store_b16 v1, v0, s[2:3]
;   s_endpgm

; CHECK: s_load_b128 s[0:3], s[4:5], 0x8
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_d16_b16 v0, v0, s[2:3]
; CHECK: s_load_b32 s2, s[4:5], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_lshl_b32 s2, s2, 1
; CHECK: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
; CHECK: s_add_i32 s3, s2, 0x10001
; CHECK: s_add_i32 s2, s2, 0x10000
; CHECK: v_dual_mov_b32 v1, s3 :: v_dual_mov_b32 v2, s2
; CHECK: s_waitcnt vmcnt(0)
; CHECK: ds_store_b16 v1, v0
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: ds_load_u16_d16 v0, v2
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_store_b16 v1, v0, s[0:1]
; CHECK: s_endpgm

@lds_94.lds0 = internal addrspace(3) global [32904 x i8] undef, align 2

define amdgpu_kernel void @lds_94(i32 %arg0, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [2 x i8], ptr addrspace(3) @lds_94.lds0, i32 %arg0
  %p0 = getelementptr [1 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %v6 = load i16, ptr addrspace(1) %p0, align 1
  %p7 = getelementptr i8, ptr addrspace(3) %p1, i32 65537
  store i16 %v6, ptr addrspace(3) %p7, align 1
  %p10 = getelementptr i8, ptr addrspace(3) %p1, i32 65536
  %v11 = load half, ptr addrspace(3) %p10, align 2
  store half %v11, ptr addrspace(1) %ptr3, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
