; RUN: llc -mcpu=gfx602 -mtriple=amdgcn-- -O3 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dword s6, s[4:5], 0xb{{[[:space:]]+}}s_load_dwordx2 s[0:1], s[4:5], 0x9{{[[:space:]]+}}s_mov_b32 s3, 0xf000{{[[:space:]]+}}s_mov_b32 s2, -1{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_mul_f32_e64 v0, 1.0, s6{{[[:space:]]+}}v_max_f32_e32 v0, 0x80000000, v0{{[[:space:]]+}}buffer_store_dword v0, off, s[0:3], 0{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @clamp_8885(ptr addrspace(1) %ptr2, float %arg0) {
  %v4 = fcmp ogt float %arg0, -0.0
  %v5 = select i1 %v4, float %arg0, float -0.0
  store float %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}
