; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: 2 x ds_store_2addr_b32, v_add_nc_u32 -> ds_store_2addr_b64
; This does the same in 6 instructions, not 9:
;   s_load_b64 s[0:1], s[4:5], 0x0
;   v_dual_mov_b32 v1, 0x41 :: v_dual_lshlrev_b32 v0, 3, v0
;   s_waitcnt lgkmcnt(0)
;   v_dual_mov_b32 v2, 64 :: v_dual_mov_b32 v3, s0
;   v_dual_mov_b32 v4, s1 :: v_dual_add_nc_u32 v5, 0x800, v0
;   ds_store_2addr_b32 v0, v1, v2 offset1:1
;   ds_store_2addr_b64 v5, v[3:4], v[3:4] offset1:1
;   s_endpgm

; CHECK: s_load_b64 s[0:1], s[4:5], 0x0
; CHECK: v_dual_mov_b32 v1, 0x41 :: v_dual_lshlrev_b32 v0, 3, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_dual_mov_b32 v5, 64 :: v_dual_and_b32 v0, 0x1ff8, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_dual_mov_b32 v3, s0 :: v_dual_add_nc_u32 v2, 0x808, v0
; CHECK: v_mov_b32_e32 v4, s1
; CHECK: v_add_nc_u32_e32 v6, 0x800, v0
; CHECK: ds_store_2addr_b32 v2, v3, v4 offset1:1
; CHECK: ds_store_2addr_b32 v0, v1, v5 offset1:1
; CHECK: ds_store_2addr_b32 v6, v3, v4 offset1:1
; CHECK: s_endpgm

@lds_31.lds0 = internal addrspace(3) global [2576 x i8] undef, align 4

define amdgpu_kernel void @lds_31(<2 x i32> %arg0) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [8 x i8], ptr addrspace(3) @lds_31.lds0, i32 %v0
  %p2 = getelementptr i8, ptr addrspace(3) %p1, i32 2056
  store <2 x i32> %arg0, ptr addrspace(3) %p2, align 4
  store <2 x i32> <i32 65, i32 64>, ptr addrspace(3) %p1, align 4
  %p3 = getelementptr i8, ptr addrspace(3) %p1, i32 2048
  store <2 x i32> %arg0, ptr addrspace(3) %p3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
