; RUN: llc -mcpu=gfx703 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dwordx2 s[0:1], s[8:9], 0x3{{[[:space:]]+}}s_load_dword s2, s[8:9], 0x2{{[[:space:]]+}}v_and_b32_e32 v0, 1, v0{{[[:space:]]+}}v_lshlrev_b32_e32 v0, 4, v0{{[[:space:]]+}}s_add_i32 s12, s12, s17{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_lshr_b32_e32 v1, s0, v0{{[[:space:]]+}}v_lshr_b32_e32 v0, s1, v0{{[[:space:]]+}}v_cvt_f32_f16_e32 v1, v1{{[[:space:]]+}}v_cvt_f32_f16_e32 v0, v0{{[[:space:]]+}}v_cvt_f32_f16_e32 v2, s2{{[[:space:]]+}}s_load_dwordx2 s[0:1], s[8:9], 0x0{{[[:space:]]+}}s_mov_b32 flat_scratch_lo, s13{{[[:space:]]+}}v_mul_f32_e64 v0, v0, v1 clamp{{[[:space:]]+}}v_sub_f32_e32 v0, v0, v2{{[[:space:]]+}}v_cvt_f16_f32_e32 v2, v0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_mov_b32_e32 v0, s0{{[[:space:]]+}}s_lshr_b32 flat_scratch_hi, s12, 8{{[[:space:]]+}}v_mov_b32_e32 v1, s1{{[[:space:]]+}}flat_store_short v[0:1], v2{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @clamp_15585(ptr addrspace(1) %ptr4, half %arg0, <2 x half> %arg1, <2 x half> %arg2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v7 = fmul <2 x half> %arg2, %arg1
  %v9 = and i32 %v0, 1
  %v10 = extractelement <2 x half> %v7, i32 %v9
  %v11 = call half @llvm.maxnum.f16(half %v10, half 0.0)
  %v12 = call half @llvm.minnum.f16(half %v11, half 1.0)
  %v16 = fsub half %v12, %arg0
  store half %v16, ptr addrspace(1) %ptr4, align 2
  ret void
}

declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
declare i32 @llvm.amdgcn.workitem.id.x()
