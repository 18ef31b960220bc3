; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: ds_write_b32, ds_write_b64 -> ds_write_b96
; This does the same in 5 instructions, not 8:
;   s_load_dwordx4 s[0:3], s[8:9], 0
;   v_lshlrev_b32_e32 v3, 3, v0
;   s_waitcnt lgkmcnt(0)
;   v_lshlrev_b64 v[0:1], 0, s[2:3]
;   v_mov_b32_e32 v2, s0
;   ds_write_b96 v3, v[0:2]
;   s_endpgm

; CHECK: s_load_dwordx2 s[0:1], s[8:9], 0x8
; CHECK: s_load_dword s2, s[8:9], 0x0
; CHECK: v_lshlrev_b32_e32 v2, 3, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v0, s0
; CHECK: v_mov_b32_e32 v1, s1
; CHECK: v_mov_b32_e32 v3, s2
; CHECK: ds_write_b64 v2, v[0:1]
; CHECK: ds_write_b32 v2, v3 offset:8
; CHECK: s_endpgm

@lds_71.lds0 = internal addrspace(3) global [8200 x i8] undef, align 8

define amdgpu_kernel void @lds_71(i32 %arg0, <2 x i32> %arg1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p10 = getelementptr [8 x i8], ptr addrspace(3) @lds_71.lds0, i32 %v0
  store <2 x i32> %arg1, ptr addrspace(3) %p10, align 8
  %p11 = getelementptr i8, ptr addrspace(3) %p10, i32 8
  store i32 %arg0, ptr addrspace(3) %p11, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
