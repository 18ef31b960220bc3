; RUN: llc -mcpu=gfx701 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dwordx4 s[0:3], s[8:9], 0x0{{[[:space:]]+}}s_add_i32 s12, s12, s17{{[[:space:]]+}}s_mov_b32 flat_scratch_lo, s13{{[[:space:]]+}}s_lshr_b32 flat_scratch_hi, s12, 8{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_mov_b32_e32 v0, s2{{[[:space:]]+}}v_max3_f32 v2, s3, -0.5, v0{{[[:space:]]+}}v_mov_b32_e32 v0, s0{{[[:space:]]+}}v_mov_b32_e32 v1, s1{{[[:space:]]+}}flat_store_dword v[0:1], v2{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @clamp_5034(ptr addrspace(1) %ptr3, float %arg0, float %arg1) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v7 = call float @llvm.maxnum.f32(float %arg1, float -0.5)
  %v11 = call float @llvm.maxnum.f32(float %v7, float %arg0)
  store float %v11, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare float @llvm.maxnum.f32(float, float)
