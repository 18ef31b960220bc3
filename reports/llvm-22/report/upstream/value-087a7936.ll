; RUN: llc -mcpu=gfx902 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dwordx8 s[0:7], s[8:9], 0x0{{[[:space:]]+}}v_mov_b32_e32 v0, 0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}global_load_dword v1, v0, s[2:3]{{[[:space:]]+}}v_mov_b32_e32 v3, s5{{[[:space:]]+}}v_mov_b32_e32 v4, s4{{[[:space:]]+}}v_mov_b32_e32 v2, s6{{[[:space:]]+}}ds_write_b16 v4, v3{{[[:space:]]+}}s_waitcnt vmcnt(0){{[[:space:]]+}}ds_read_u8_d16_hi v1, v2{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}global_store_dword v0, v1, s[0:1]{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @halves_8387(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, ptr addrspace(3) %ptr5, i16 %arg0, ptr addrspace(3) %ptr0) {
  %v1 = load i8, ptr addrspace(3) %ptr0, align 1
  store i16 %arg0, ptr addrspace(3) %ptr5, align 1
  %v7 = zext i8 %v1 to i16
  %v13 = load <2 x i16>, ptr addrspace(1) %ptr4, align 1
  %v14 = insertelement <2 x i16> %v13, i16 %v7, i32 1
  store <2 x i16> %v14, ptr addrspace(1) %ptr3, align 4
  ret void
}
