; RUN: llc -mcpu=gfx902 -mtriple=amdgcn-- -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dwordx4 s[0:3], s[4:5], 0x24{{[[:space:]]+}}v_mov_b32_e32 v0, 0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}global_load_ubyte v1, v0, s[0:1] offset:2{{[[:space:]]+}}global_load_ushort v2, v0, s[0:1]{{[[:space:]]+}}s_waitcnt vmcnt(1){{[[:space:]]+}}global_store_byte v0, v1, s[2:3] offset:2{{[[:space:]]+}}s_waitcnt vmcnt(1){{[[:space:]]+}}global_store_short v0, v2, s[2:3]{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @dot4_2(ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6) {
  %v9 = load <3 x i8>, ptr addrspace(1) %ptr5, align 1
  store <3 x i8> %v9, ptr addrspace(1) %ptr6, align 4
  ret void
}
