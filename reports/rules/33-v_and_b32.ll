; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: s_and_b32, v_mov_b32 -> v_and_b32
; This does the same in 4 instructions, not 5:
;   s_load_dwordx2 s[0:1], s[8:9], 0x0
;   s_waitcnt lgkmcnt(0)
;   v_and_b32_e64 v0, 1, s0
;   v_mov_b32_e32 v1, s1
;   ds_write_b8 v0, v1 offset:1
;   s_endpgm

; CHECK: s_load_dwordx2 s[0:1], s[8:9], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s0, s0, 1
; CHECK: v_mov_b32_e32 v0, s0
; CHECK: v_mov_b32_e32 v1, s1
; CHECK: ds_write_b8 v0, v1 offset:1
; CHECK: s_endpgm

@lds_99.lds0 = internal addrspace(3) global [4 x i8] undef, align 1

define amdgpu_kernel void @lds_99(i32 %arg0, i8 %arg1) {
  %v0 = and i32 %arg0, 1
  %p1 = getelementptr [1 x i8], ptr addrspace(3) @lds_99.lds0, i32 %v0
  %p5 = getelementptr i8, ptr addrspace(3) %p1, i32 1
  store i8 %arg1, ptr addrspace(3) %p5, align 1
  ret void
}
