; RUN: llc -mcpu=gfx600 -mtriple=amdgcn-- -O2 -global-isel < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dwordx4 s[0:3], s[4:5], 0x9{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_max_legacy_f32_e64 v0, 0, -s2{{[[:space:]]+}}v_max_legacy_f32_e64 v1, 0, -s3{{[[:space:]]+}}s_mov_b32 s2, -1{{[[:space:]]+}}s_mov_b32 s3, 0xf000{{[[:space:]]+}}buffer_store_dwordx2 v[0:1], off, s[0:3], 0{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @clamp_9947(ptr addrspace(1) %ptr2, <2 x float> %arg0) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v2 = fneg <2 x float> %arg0
  %v5 = fcmp ugt <2 x float> %v2, <float 0.0, float 0.0>
  %v6 = select <2 x i1> %v5, <2 x float> %v2, <2 x float> <float 0.0, float 0.0>
  store <2 x float> %v6, ptr addrspace(1) %ptr2, align 4
  ret void
}
