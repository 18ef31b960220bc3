; The state in which a kernel starts.

;--- packed_ids
; Work-item ids share v0 on gfx90a, gfx942 and from gfx11. Elsewhere each has its own VGPR.
; CODE: s_load_dword s0, s[4:5], 0x24
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_bfe_u32 v1, v0, 10, 10
; CODE: v_mov_b32 v0, s0
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx90a -mtriple=amdgcn--
; WITH: -mcpu=gfx950 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, drop `v_bfe_u32`
; WITH: -mcpu=gfx908 -mtriple=amdgcn--
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: miscompile value AFTER code
; IS: proved AFTER code, drop `v_bfe_u32`
define amdgpu_kernel void @packed_ids(ptr addrspace(3) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.y()
  store i32 %id, ptr addrspace(3) %out
  ret void
}

;--- first_argument
; Arguments start at byte 36 with no OS, and at byte 0 with one.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx900 -mtriple=amdgcn-mesa-mesa3d
; WITH: -mcpu=gfx900 -mtriple=amdgcn--amdpal
; IS: proved
; IS: miscompile addressing or miscompile stray-access AFTER `], 0x0` to `], 0x24`
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; IS: miscompile addressing or miscompile stray-access AFTER `], 0x24` to `], 0x0`
define amdgpu_kernel void @first_argument(ptr addrspace(3) %out) {
  store i32 7, ptr addrspace(3) %out
  ret void
}

;--- group_id_z
; On gfx12 the group's Z is the high half of ttmp7.
; WITH: -mcpu=gfx1201
; IS: proved
; IS: miscompile value AFTER `ttmp7, 16` to `ttmp7, 0`
; IS: miscompile value AFTER `ttmp7` to `ttmp9`
define amdgpu_kernel void @group_id_z(ptr addrspace(3) %out) {
  %id = call i32 @llvm.amdgcn.workgroup.id.z()
  store i32 %id, ptr addrspace(3) %out
  ret void
}

;--- padded_user_sgprs
; On gfx1100 the user SGPRs are padded, and the group id follows the count in the descriptor.
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile abi "needs 16" AFTER `user_sgpr_count 13` to `user_sgpr_count 8`
; IS: miscompile value AFTER `s13` to `s8`
define amdgpu_kernel void @padded_user_sgprs(ptr addrspace(3) %out) {
  %id = call i32 @llvm.amdgcn.workgroup.id.x()
  store i32 %id, ptr addrspace(3) %out
  ret void
}

;--- no_private_descriptor
; Where hardware sets up scratch, no descriptor for it comes first in the SGPRs.
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile addressing or miscompile stray-access AFTER `s[4:5]` to `s[8:9]`
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile addressing or miscompile stray-access AFTER `s[8:9]` to `s[4:5]`
define amdgpu_kernel void @no_private_descriptor(ptr addrspace(3) %out) {
  store i32 7, ptr addrspace(3) %out
  ret void
}
