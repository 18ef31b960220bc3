; RUN: llc -mcpu=gfx1152 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_clause 0x1{{[[:space:]]+}}s_load_b32 s2, s[4:5], 0x8{{[[:space:]]+}}s_load_b64 s[0:1], s[4:5], 0x0{{[[:space:]]+}}v_mov_b32_e32 v0, 0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_max_f32_e64 v1, s2, s2 clamp{{[[:space:]]+}}global_store_b32 v0, v1, s[0:1]{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @clamp_14832(ptr addrspace(1) %ptr2, float %arg0) "amdgpu-dx10-clamp"="false" {
  %v5 = call float @llvm.amdgcn.fmed3.f32(float 1.0, float 0.0, float %arg0)
  store float %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)
