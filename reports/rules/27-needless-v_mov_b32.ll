; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: v_mov_b32 -> nothing
; This does the same in 6 instructions, not 8:
;   s_load_dwordx4 s[0:3], s[8:9], 0
;   v_mov_b32_e32 v1, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_dwordx2 v[1:2], v1, s[2:3]
;   s_waitcnt lgkmcnt(0)
;   v_lshl_add_u32 v0, v0, 3, s0
;   s_waitcnt vmcnt(0)
;   v_lshlrev_b64 v[3:4], 0, v[1:2]
;   ds_write_b128 v0, v[1:4]
;   s_endpgm

; CHECK: s_load_dwordx2 s[0:1], s[8:9], 0x8
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_dwordx2 v[1:2], v1, s[0:1]
; CHECK: s_load_dword s0, s[8:9], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_lshl_add_u32 v0, v0, 3, s0
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_mov_b32_e32 v3, v1
; CHECK: v_mov_b32_e32 v4, v2
; CHECK: ds_write_b128 v0, v[1:4]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_68(ptr addrspace(3) %ptr0, ptr addrspace(1) %ptr2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [8 x i8], ptr addrspace(3) %ptr0, i32 %v0
  %v4 = load i64, ptr addrspace(1) %ptr2, align 2
  %p5 = getelementptr i8, ptr addrspace(3) %p1, i32 8
  store i64 %v4, ptr addrspace(3) %p5, align 2
  store i64 %v4, ptr addrspace(3) %p1, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
