; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: A signed index is extended, scaled and added to a pointer by one multiply-add
; This does the same in 6 instructions, not 9:
;   s_load_dwordx8 s[8:15], s[4:5], 0
;   s_waitcnt lgkmcnt(0)
;   v_add_u32_e32 v0, s8, v0
;   v_mad_i64_i32 v[0:1], s[0:1], v0, 1, s[10:11]
;   global_load_ubyte v1, v[0:1], off offset:-2049
;   v_mov_b32_e32 v0, 0
;   s_waitcnt vmcnt(0)
;   global_store_byte v0, v1, s[12:13]
;   s_endpgm

; CHECK: s_load_dword s6, s[4:5], 0x0
; CHECK: s_load_dwordx4 s[0:3], s[4:5], 0x8
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_add_u32_e32 v0, s6, v0
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_lshl_add_u64 v[0:1], s[0:1], 0, v[0:1]
; CHECK: global_load_ubyte v1, v[0:1], off offset:-2049
; CHECK: v_mov_b32_e32 v0, 0
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_byte v0, v1, s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @i1_112(i32 %arg0, ptr addrspace(1) align 1 %ptr1, ptr addrspace(1) %ptr0) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = add i32 %v0, %arg0
  %p2 = getelementptr [1 x i8], ptr addrspace(1) %ptr1, i32 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 -2049
  %v4 = load <7 x i1>, ptr addrspace(1) %p3, align 1
  store <7 x i1> %v4, ptr addrspace(1) %ptr0, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
