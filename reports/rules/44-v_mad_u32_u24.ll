; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: v_lshl_add_u32, v_mul_u32_u24 -> v_mad_u32_u24
; This does the same in 5 instructions, not 7:
;   s_load_dwordx4 s[0:3], s[8:9], 0
;   v_mov_b32_e32 v2, 0
;   s_waitcnt lgkmcnt(0)
;   v_mad_u32_u24 v0, 24, v0, s0
;   ds_read_b64 v[0:1], v0 offset:5
;   s_waitcnt lgkmcnt(0)
;   global_store_dwordx2 v2, v[0:1], s[2:3]
;   s_endpgm

; CHECK: s_load_dword s2, s[8:9], 0x0
; CHECK: s_load_dwordx2 s[0:1], s[8:9], 0x8
; CHECK: v_mul_u32_u24_e32 v0, 3, v0
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_lshl_add_u32 v0, v0, 3, s2
; CHECK: ds_read_b64 v[0:1], v0 offset:5
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_store_dwordx2 v2, v[0:1], s[0:1]
; CHECK: s_endpgm

define amdgpu_kernel void @lds_71(ptr addrspace(3) %ptr0, ptr addrspace(1) %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = mul i32 %v0, 3
  %p2 = getelementptr [8 x i8], ptr addrspace(3) %ptr0, i32 %v1
  %p3 = getelementptr i8, ptr addrspace(3) %p2, i32 5
  %v4 = load <2 x i32>, ptr addrspace(3) %p3, align 1
  store <2 x i32> %v4, ptr addrspace(1) %ptr1, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
