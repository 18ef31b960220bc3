; RUN: llc -mcpu=gfx701 -mtriple=amdgcn-- -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dword s0, s[4:5], 0xb{{[[:space:]]+}}s_mov_b32 s3, 0xf000{{[[:space:]]+}}s_mov_b32 s2, -1{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_cvt_f32_f16_e32 v0, s0{{[[:space:]]+}}s_load_dwordx2 s[0:1], s[4:5], 0x9{{[[:space:]]+}}v_mul_f32_e32 v1, v0, v0{{[[:space:]]+}}v_add_f32_e32 v0, v1, v0{{[[:space:]]+}}v_cvt_f16_f32_e32 v0, v0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}buffer_store_short v0, off, s[0:3], 0{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @clamp_6960(ptr addrspace(1) %ptr2, half %arg0) {
  %v3 = fmul half %arg0, %arg0
  %v6 = fadd half %v3, %arg0
  store half %v6, ptr addrspace(1) %ptr2, align 2
  ret void
}
