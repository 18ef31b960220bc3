; RUN: llc -mcpu=gfx904 -mtriple=amdgcn-- -O2 -global-isel < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dwordx2 s[6:7], s[4:5], 0x34{{[[:space:]]+}}s_load_dwordx4 s[0:3], s[4:5], 0x24{{[[:space:]]+}}v_mov_b32_e32 v0, 0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}global_load_ubyte v1, v0, s[6:7] glc{{[[:space:]]+}}s_waitcnt vmcnt(0){{[[:space:]]+}}global_load_ubyte v1, v0, s[2:3]{{[[:space:]]+}}global_load_ubyte v2, v0, s[2:3] offset:1{{[[:space:]]+}}global_load_ubyte v3, v0, s[2:3] offset:2{{[[:space:]]+}}global_load_ubyte v4, v0, s[2:3] offset:3{{[[:space:]]+}}s_waitcnt vmcnt(2){{[[:space:]]+}}v_lshl_or_b32 v1, v2, 8, v1{{[[:space:]]+}}v_and_b32_e32 v1, 0xffff, v1{{[[:space:]]+}}s_waitcnt vmcnt(0){{[[:space:]]+}}v_lshl_or_b32 v2, v4, 8, v3{{[[:space:]]+}}v_lshl_or_b32 v1, v2, 16, v1{{[[:space:]]+}}global_load_ubyte_d16 v1, v0, s[6:7] glc{{[[:space:]]+}}s_waitcnt vmcnt(0){{[[:space:]]+}}global_store_dword v0, v1, s[0:1]{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @halves_3111(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) {
  %v4 = load volatile i8, ptr addrspace(1) %ptr5, align 2
  %v5 = zext i8 %v4 to i16
  %v9 = load <2 x i16>, ptr addrspace(1) %ptr4, align 1
  %v10 = insertelement <2 x i16> %v9, i16 %v5, i32 0
  store <2 x i16> %v10, ptr addrspace(1) %ptr3, align 4
  ret void
}
