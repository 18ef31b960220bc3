; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 < %s | FileCheck %s

; FIXME: v_lshlrev_b32, v_xor_b32 -> v_sub_u32
; This does the same in 5 instructions, not 7:
;   s_load_b64 s[0:1], s[4:5], 0x0
;   v_add_nc_u32_e32 v1, v0, v0
;   ds_load_u16 v2, v1 offset:5
;   v_sub_nc_u32_e32 v0, 0x7fe, v1
;   s_wait_dscnt 0x0
;   s_wait_kmcnt 0x0
;   global_store_b16 v0, v2, s[0:1]
;   s_endpgm

; CHECK: v_and_b32_e32 v0, 0x3ff, v0
; CHECK: s_load_b64 s[0:1], s[4:5], 0x0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_lshlrev_b32_e32 v1, 1, v0
; CHECK: v_xor_b32_e32 v0, 0x3ff, v0
; CHECK: ds_load_u16 v1, v1 offset:5
; CHECK: v_lshlrev_b32_e32 v0, 1, v0
; CHECK: s_wait_dscnt 0x0
; CHECK: s_wait_kmcnt 0x0
; CHECK: global_store_b16 v0, v1, s[0:1]
; CHECK: s_endpgm

@lds_54.lds0 = internal addrspace(3) global [34818 x i8] undef, align 2

define amdgpu_kernel void @lds_54(ptr addrspace(1) %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [2 x i8], ptr addrspace(3) @lds_54.lds0, i32 %v0
  %p2 = getelementptr i8, ptr addrspace(3) %p1, i32 5
  %v3 = load half, ptr addrspace(3) %p2, align 1
  %v14 = sub i32 1023, %v0
  %v15 = sext i32 %v14 to i64
  %p16 = getelementptr [2 x i8], ptr addrspace(1) %ptr1, i64 %v15
  store half %v3, ptr addrspace(1) %p16, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
