; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: v_lshlrev_b32, v_mul_u32_u24 -> v_mul_u32_u24
; This does the same in 5 instructions, not 6:
;   s_load_dwordx4 s[0:3], s[8:9], 0x0
;   v_mul_u32_u24_e32 v0, 12, v0
;   v_mov_b32_e32 v1, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_dword v0, v0, s[0:1] offset:7
;   s_waitcnt vmcnt(0)
;   global_store_dword v1, v0, s[2:3]
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK: v_mul_u32_u24_e32 v0, 3, v0
; CHECK: v_lshlrev_b32_e32 v0, 2, v0
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_dword v0, v0, s[0:1] offset:7
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_dword v1, v0, s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_15(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = mul i32 %v0, 3
  %v3 = sext i32 %v2 to i64
  %p4 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i64 %v3
  %p5 = getelementptr i8, ptr addrspace(1) %p4, i64 7
  %v6 = load float, ptr addrspace(1) %p5, align 1
  store float %v6, ptr addrspace(1) %ptr1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
