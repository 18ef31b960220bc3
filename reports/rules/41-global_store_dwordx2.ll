; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: global_store_dwordx2, v_mov_b32 -> global_store_dwordx2
; This does the same in 5 instructions, not 8:
;   s_load_b256 s[0:7], s[4:5], 0
;   v_dual_mov_b32 v4, 0xff :: v_dual_lshlrev_b32 v3, 2, v0
;   s_waitcnt lgkmcnt(0)
;   v_dual_mov_b32 v0, s2 :: v_dual_mov_b32 v1, s3
;   global_store_b32 v3, v4, s[4:5]
;   global_store_b64 v4, v[0:1], s[0:1] offset:-255
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK: s_load_b64 s[4:5], s[4:5], 0x10
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_delay_alu instid0(VALU_DEP_2)
; CHECK: v_dual_mov_b32 v4, 0xff :: v_dual_lshlrev_b32 v3, 2, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_dual_mov_b32 v0, s2 :: v_dual_mov_b32 v1, s3
; CHECK: global_store_b32 v3, v4, s[4:5]
; CHECK: global_store_b64 v2, v[0:1], s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_13(ptr addrspace(1) %ptr2, i32 %arg0, i32 %arg1, ptr addrspace(1) %ptr0) "amdgpu-flat-work-group-size"="1,256" {
  %v4 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i32 %v4
  store i32 255, ptr addrspace(1) %p0, align 4
  store i32 %arg0, ptr addrspace(1) %ptr2, align 2
  %p9 = getelementptr i8, ptr addrspace(1) %ptr2, i64 4
  store i32 %arg1, ptr addrspace(1) %p9, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
