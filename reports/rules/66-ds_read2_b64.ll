; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; FIXME: 2 x ds_read2_b32 -> ds_read2_b64
; This does the same in 6 instructions, not 7:
;   v_lshlrev_b32_e32 v2, 3, v0
;   s_load_dwordx4 s[0:3], s[8:9], 0x0
;   ds_read2_b64 v[5:8], v2 offset1:1
;   v_mov_b32_e32 v4, 0
;   s_waitcnt lgkmcnt(0)
;   global_store_dwordx2 v4, v[5:6], s[2:3]
;   global_store_dwordx2 v4, v[7:8], s[0:1]
;   s_endpgm

; CHECK: v_lshlrev_b32_e32 v2, 3, v0
; CHECK: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK: ds_read2_b32 v[0:1], v2 offset1:1
; CHECK: ds_read2_b32 v[2:3], v2 offset0:2 offset1:3
; CHECK: v_mov_b32_e32 v4, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_store_dwordx2 v4, v[0:1], s[2:3]
; CHECK: global_store_dwordx2 v4, v[2:3], s[0:1]
; CHECK: s_endpgm

@lds_55.lds0 = internal addrspace(3) global [8208 x i8] undef, align 4

define amdgpu_kernel void @lds_55(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [8 x i8], ptr addrspace(3) @lds_55.lds0, i32 %v0
  %v2 = load <2 x i32>, ptr addrspace(3) %p1, align 4
  %p3 = getelementptr i8, ptr addrspace(3) %p1, i32 8
  %v4 = load <2 x i32>, ptr addrspace(3) %p3, align 4
  store <2 x i32> %v2, ptr addrspace(1) %ptr2, align 1
  store <2 x i32> %v4, ptr addrspace(1) %ptr1, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
