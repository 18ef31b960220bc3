; RUN: llc -mcpu=gfx1200 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_b96 s[0:2], s[4:5], 0x8{{[[:space:]]+}}s_wait_kmcnt 0x0{{[[:space:]]+}}v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, s2{{[[:space:]]+}}global_load_b32 v0, v0, s[0:1]{{[[:space:]]+}}s_load_b32 s0, s[4:5], 0x0{{[[:space:]]+}}ds_load_u8 v1, v1{{[[:space:]]+}}s_wait_loadcnt_dscnt 0x0{{[[:space:]]+}}s_wait_kmcnt 0x0{{[[:space:]]+}}v_dual_mov_b32 v1, s0 :: v_dual_and_b32 v0, v1, v0{{[[:space:]]+}}ds_store_b32 v1, v0{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @i1_3108(ptr addrspace(3) align 4 %ptr3, ptr addrspace(1) %ptr1, ptr addrspace(3) %ptr4) {
  %v4 = load i1, ptr addrspace(3) %ptr4, align 1
  %v7 = zext i1 %v4 to i32
  %v9 = load i32, ptr addrspace(1) %ptr1, align 1
  %v10 = and i32 %v7, %v9
  store i32 %v10, ptr addrspace(3) %ptr3, align 4
  ret void
}
