; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: ds_write_b64, s_add_i32, s_lshl_b32, v_mov_b32 -> ds_write_b64
; This does the same in 7 instructions, not 13:
;   s_load_b256 s[0:7], s[4:5], 0
;   s_waitcnt lgkmcnt(0)
;   v_dual_mov_b32 v6, 0 :: v_dual_mov_b32 v3, s3
;   v_lshl_add_u32 v4, s0, 3, -8
;   v_mov_b32_e32 v2, s2
;   ds_load_b64 v[0:1], v4
;   ds_store_b64 v4, v[2:3] offset:2
;   s_waitcnt lgkmcnt(1)
;   global_store_b64 v6, v[0:1], s[4:5]
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s6, s[4:5], 0x0
; CHECK: s_load_b128 s[0:3], s[4:5], 0x8
; CHECK: v_mov_b32_e32 v5, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_lshl_b32 s4, s6, 3
; CHECK: v_mov_b32_e32 v3, s1
; CHECK: s_add_i32 s5, s4, -8
; CHECK: s_add_i32 s4, s4, -6
; CHECK: v_mov_b32_e32 v0, s5
; CHECK: v_mov_b32_e32 v4, s4
; CHECK: v_mov_b32_e32 v2, s0
; CHECK: ds_load_b64 v[0:1], v0
; CHECK: ds_store_b64 v4, v[2:3]
; CHECK: s_waitcnt lgkmcnt(1)
; CHECK: global_store_b64 v5, v[0:1], s[2:3]
; CHECK: s_endpgm

@lds_25.lds0 = internal addrspace(3) global [40 x i8] undef, align 8

define amdgpu_kernel void @lds_25(i32 %arg0, <2 x i32> %arg1, ptr addrspace(1) %ptr0) {
  %p0 = getelementptr [8 x i8], ptr addrspace(3) @lds_25.lds0, i32 %arg0
  %p1 = getelementptr i8, ptr addrspace(3) %p0, i32 -8
  %v2 = load <2 x i32>, ptr addrspace(3) %p1, align 8
  %p3 = getelementptr i8, ptr addrspace(3) %p0, i32 -6
  store <2 x i32> %arg1, ptr addrspace(3) %p3, align 2
  store <2 x i32> %v2, ptr addrspace(1) %ptr0, align 4
  ret void
}
