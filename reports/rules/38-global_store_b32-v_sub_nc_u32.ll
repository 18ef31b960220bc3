; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 6 instructions -> global_store_b32, v_sub_nc_u32
; This does the same in 5 instructions, not 10:
;   s_load_dwordx4 s[0:3], s[4:5], 0x0
;   v_lshlrev_b32_e32 v0, 2, v0
;   s_waitcnt lgkmcnt(0)
;   global_load_dword v4, v0, s[2:3]
;   s_waitcnt vmcnt(0)
;   v_sub_u32_e32 v0, 0xffc, v0
;   global_store_dword v0, v4, s[0:1] offset:-4092
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[4:5], 0x0
; CHECK: v_and_b32_e32 v2, 0x3ff, v0
; CHECK: v_lshlrev_b32_e32 v0, 2, v2
; CHECK: v_sub_u32_e32 v2, 0, v2
; CHECK: v_ashrrev_i32_e32 v3, 31, v2
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_dword v4, v0, s[2:3]
; CHECK: v_mov_b32_e32 v0, s0
; CHECK: v_mov_b32_e32 v1, s1
; CHECK: v_lshl_add_u64 v[0:1], v[2:3], 2, v[0:1]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_dword v[0:1], v4, off
; CHECK: s_endpgm

define amdgpu_kernel void @clamp_110(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr0) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v8 = load <2 x half>, ptr addrspace(1) %p0, align 4
  %v12 = sub i32 0, %v0
  %p13 = getelementptr [4 x i8], ptr addrspace(1) %ptr3, i32 %v12
  store <2 x half> %v8, ptr addrspace(1) %p13, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
