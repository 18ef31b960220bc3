; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 < %s | FileCheck %s

; FIXME: s_load_b128, s_load_b32, s_load_b64, s_mov_b32 -> s_load_b256
; This does the same in 9 instructions, not 13:
;   s_load_b256 s[0:7], s[4:5], 0
;   s_wait_kmcnt 0x0
;   v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v4, s6
;   s_wait_kmcnt 0x0
;   s_ashr_i32 s9, s1, 31
;   v_add_lshl_u32 v0, v0, s0, 1
;   s_add_co_u32 s8, s1, s1
;   s_add_nc_u64 s[0:1], s[2:3], s[8:9]
;   global_load_u16 v2, v1, s[0:1] offset:8
;   s_wait_kmcnt 0x0
;   global_store_b16 v1, v4, s[4:5]
;   s_wait_loadcnt 0x0
;   ds_store_b16 v0, v2 offset:1022
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b64 s[6:7], s[4:5], 0x0
; CHECK: s_load_b128 s[0:3], s[4:5], 0x8
; CHECK: v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
; CHECK: s_wait_kmcnt 0x0
; CHECK: s_ashr_i32 s9, s7, 31
; CHECK: s_mov_b32 s8, s7
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
; CHECK: v_add_lshl_u32 v0, v0, s6, 1
; CHECK: s_lshl_b64 s[8:9], s[8:9], 1
; CHECK: s_add_nc_u64 s[0:1], s[0:1], s[8:9]
; CHECK: global_load_u16 v2, v1, s[0:1] offset:8
; CHECK: s_load_b32 s0, s[4:5], 0x18
; CHECK: s_wait_kmcnt 0x0
; CHECK: v_mov_b32_e32 v3, s0
; CHECK: global_store_b16 v1, v3, s[2:3]
; CHECK: s_wait_loadcnt 0x0
; CHECK: ds_store_b16 v0, v2 offset:1022
; CHECK: s_endpgm

@lds_73.lds0 = internal addrspace(3) global [522 x i8] undef, align 4

define amdgpu_kernel void @lds_73(i32 %arg0, i32 %arg1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr0, i16 %arg2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = add i32 %v0, %arg0
  %p2 = getelementptr [2 x i8], ptr addrspace(3) @lds_73.lds0, i32 %v1
  %v3 = sext i32 %arg1 to i64
  %p4 = getelementptr [2 x i8], ptr addrspace(1) %ptr2, i64 %v3
  %p5 = getelementptr i8, ptr addrspace(1) %p4, i64 8
  %v6 = load i16, ptr addrspace(1) %p5, align 2
  %p7 = getelementptr i8, ptr addrspace(3) %p2, i32 1022
  store i16 %v6, ptr addrspace(3) %p7, align 2
  store i16 %arg2, ptr addrspace(1) %ptr0, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
