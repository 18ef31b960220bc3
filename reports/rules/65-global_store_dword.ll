; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: global_store_dword, v_mov_b32 -> global_store_dword
; This does the same in 5 instructions, not 6:
;   v_mov_b32_e32 v2, 4
;   ds_read2st64_b32 v[0:1], v2 offset0:4 offset1:5
;   s_load_dwordx2 s[0:1], s[8:9], 0x0
;   s_waitcnt lgkmcnt(0)
;   v_sub_f32_e32 v0, v0, v1
;   global_store_dword v2, v0, s[0:1] offset:-4
;   s_endpgm

; CHECK: v_add_u32_e64 v0, 4, 0
; CHECK: ds_read2st64_b32 v[0:1], v0 offset0:4 offset1:5
; CHECK: s_load_dwordx2 s[0:1], s[8:9], 0x0
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_sub_f32_e32 v0, v0, v1
; CHECK: global_store_dword v2, v0, s[0:1]
; CHECK: s_endpgm

@lds_114.lds0 = internal addrspace(3) global [1292 x i8] undef, align 4

define amdgpu_kernel void @lds_114(ptr addrspace(1) %ptr0) {
  %p0 = getelementptr i8, ptr addrspace(3) @lds_114.lds0, i32 1028
  %v1 = load float, ptr addrspace(3) %p0, align 4
  %p2 = getelementptr i8, ptr addrspace(3) @lds_114.lds0, i32 1284
  %v3 = load float, ptr addrspace(3) %p2, align 4
  %v4 = fsub float %v1, %v3
  store float %v4, ptr addrspace(1) %ptr0, align 4
  ret void
}
