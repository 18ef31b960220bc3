; RUN: llc -mcpu=gfx1012 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dwordx2 s[0:1], s[8:9], 0x0{{[[:space:]]+}}v_mov_b32_e32 v0, 0{{[[:space:]]+}}v_mov_b32_e32 v1, v0{{[[:space:]]+}}v_mov_b32_e32 v2, v0{{[[:space:]]+}}v_mov_b32_e32 v3, v0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}global_store_dword v0, v0, s[0:1] offset:16{{[[:space:]]+}}global_store_dwordx4 v0, v[0:3], s[0:1]{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @access_2870(ptr addrspace(1) %ptr0) {
  store <4 x i40> <i40 274877906944, i40 274877906944, i40 274877906944, i40 274877906944>, ptr addrspace(1) %ptr0, align 2
  ret void
}
