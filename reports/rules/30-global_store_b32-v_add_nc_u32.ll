; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: 5 instructions -> global_store_b32, v_add_nc_u32
; This does the same in 5 instructions, not 9:
;   s_load_dwordx2 s[0:1], s[8:9], 0x0
;   v_lshlrev_b32_e32 v0, 2, v0
;   ds_read_b32 v2, v0 offset:16
;   s_waitcnt lgkmcnt(0)
;   v_add_u32_e32 v0, 0x2000, v0
;   global_store_dword v0, v2, s[0:1]
;   s_endpgm

; CHECK: s_load_dwordx2 s[0:1], s[8:9], 0x0
; CHECK: v_lshlrev_b32_e32 v0, 2, v0
; CHECK: ds_read_b32 v2, v0 offset:16
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v1, s1
; CHECK: v_add_co_u32_e32 v0, vcc, s0, v0
; CHECK: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; CHECK: v_add_co_u32_e32 v0, vcc, 0x2000, v0
; CHECK: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; CHECK: global_store_dword v[0:1], v2, off
; CHECK: s_endpgm

@clamp_61.lds0 = internal addrspace(3) global [4112 x i8] undef, align 1

define amdgpu_kernel void @clamp_61(ptr addrspace(1) %ptr2) {
  %v6 = call i32 @llvm.amdgcn.workitem.id.x()
  %p7 = getelementptr [4 x i8], ptr addrspace(3) @clamp_61.lds0, i32 %v6
  %p8 = getelementptr i8, ptr addrspace(3) %p7, i32 16
  %v9 = load float, ptr addrspace(3) %p8, align 1
  %p11 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i32 %v6
  %p12 = getelementptr i8, ptr addrspace(1) %p11, i64 8192
  store float %v9, ptr addrspace(1) %p12, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
