; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: A right shift and 2 masks become a bit-field extract
; This does the same in 5 instructions, not 7:
;   s_load_dwordx4 s[0:3], s[4:5], 0x0
;   v_mov_b32_e32 v1, 0
;   s_waitcnt lgkmcnt(0)
;   global_load_ubyte v0, v0, s[0:1]
;   s_waitcnt vmcnt(0)
;   v_bfe_u32 v0, v0, 3, 1
;   global_store_byte v1, v0, s[2:3]
;   s_endpgm

; CHECK: s_load_dwordx4 s[0:3], s[4:5], 0x0
; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_load_ubyte v0, v0, s[0:1]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b16_e32 v0, 3, v0
; CHECK: v_and_b32_e32 v0, 1, v0
; CHECK: global_store_byte v1, v0, s[2:3]
; CHECK: s_endpgm

define amdgpu_kernel void @i1_104(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [1 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v2 = load <5 x i1>, ptr addrspace(1) %p1, align 1
  %v3 = extractelement <5 x i1> %v2, i32 3
  store i1 %v3, ptr addrspace(1) %ptr1, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
