; RUN: llc -mcpu=gfx600 -mtriple=amdgcn-- -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dword s0, s[4:5], 0x9{{[[:space:]]+}}s_load_dwordx4 s[8:11], s[4:5], 0xb{{[[:space:]]+}}s_mov_b32 s3, 0xf000{{[[:space:]]+}}s_mov_b32 s2, 0{{[[:space:]]+}}v_xor_b32_e32 v3, 0x3ff, v0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_add_i32_e32 v1, vcc, s0, v0{{[[:space:]]+}}v_ashrrev_i32_e32 v2, 31, v1{{[[:space:]]+}}v_lshl_b64 v[1:2], v[1:2], 3{{[[:space:]]+}}s_mov_b64 s[0:1], s[8:9]{{[[:space:]]+}}buffer_load_dwordx2 v[1:2], v[1:2], s[0:3], 0 addr64{{[[:space:]]+}}s_mov_b64 s[0:1], s[10:11]{{[[:space:]]+}}v_lshlrev_b32_e32 v3, 3, v3{{[[:space:]]+}}v_mov_b32_e32 v4, 0{{[[:space:]]+}}buffer_load_dwordx2 v[5:6], v[3:4], s[0:3], 0 addr64{{[[:space:]]+}}v_and_b32_e32 v3, 3, v0{{[[:space:]]+}}s_mov_b64 s[6:7], 0xffff{{[[:space:]]+}}v_lshlrev_b32_e32 v3, 4, v3{{[[:space:]]+}}v_lshl_b64 v[7:8], s[6:7], v3{{[[:space:]]+}}v_lshlrev_b32_e32 v3, 3, v0{{[[:space:]]+}}s_load_dwordx2 s[0:1], s[4:5], 0xf{{[[:space:]]+}}s_waitcnt vmcnt(1){{[[:space:]]+}}v_xor_b32_e32 v0, 0x3c003c00, v2{{[[:space:]]+}}v_xor_b32_e32 v9, 0x3c003c00, v1{{[[:space:]]+}}v_and_b32_e32 v0, v0, v8{{[[:space:]]+}}v_and_b32_e32 v7, v9, v7{{[[:space:]]+}}s_waitcnt vmcnt(0){{[[:space:]]+}}v_cvt_f32_f16_e32 v8, v5{{[[:space:]]+}}v_lshrrev_b32_e32 v5, 16, v5{{[[:space:]]+}}v_cvt_f32_f16_e32 v9, v6{{[[:space:]]+}}v_lshrrev_b32_e32 v6, 16, v6{{[[:space:]]+}}v_xor_b32_e32 v0, v0, v2{{[[:space:]]+}}v_xor_b32_e32 v1, v7, v1{{[[:space:]]+}}v_cvt_f32_f16_e32 v2, v5{{[[:space:]]+}}v_cvt_f32_f16_e32 v5, v6{{[[:space:]]+}}v_lshrrev_b32_e32 v6, 16, v0{{[[:space:]]+}}v_cvt_f32_f16_e32 v7, v1{{[[:space:]]+}}v_lshrrev_b32_e32 v1, 16, v1{{[[:space:]]+}}v_cvt_f32_f16_e32 v1, v1{{[[:space:]]+}}v_cvt_f32_f16_e32 v6, v6{{[[:space:]]+}}v_cvt_f32_f16_e32 v0, v0{{[[:space:]]+}}v_max_legacy_f32_e32 v7, 0, v7{{[[:space:]]+}}v_max_legacy_f32_e32 v1, 0, v1{{[[:space:]]+}}v_max_legacy_f32_e32 v6, 0, v6{{[[:space:]]+}}v_max_legacy_f32_e32 v0, 0, v0{{[[:space:]]+}}v_min_legacy_f32_e32 v5, v5, v6{{[[:space:]]+}}v_min_legacy_f32_e32 v1, v2, v1{{[[:space:]]+}}v_min_legacy_f32_e32 v0, v9, v0{{[[:space:]]+}}v_min_legacy_f32_e32 v7, v8, v7{{[[:space:]]+}}v_cvt_f16_f32_e32 v2, v5{{[[:space:]]+}}v_cvt_f16_f32_e32 v1, v1{{[[:space:]]+}}v_cvt_f16_f32_e32 v0, v0{{[[:space:]]+}}v_cvt_f16_f32_e32 v5, v7{{[[:space:]]+}}v_lshlrev_b32_e32 v2, 16, v2{{[[:space:]]+}}v_lshlrev_b32_e32 v6, 16, v1{{[[:space:]]+}}v_or_b32_e32 v1, v0, v2{{[[:space:]]+}}v_or_b32_e32 v0, v5, v6{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}buffer_store_dwordx2 v[0:1], v[3:4], s[0:3], 0 addr64 offset:24{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @clamp_2560(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = add i32 %v0, %arg0
  %p2 = getelementptr [8 x i8], ptr addrspace(1) %ptr1, i32 %v1
  %v3 = load <4 x half>, ptr addrspace(1) %p2, align 4
  %v4 = and i32 %v0, 3
  %v5 = insertelement <4 x half> %v3, half 1.0, i32 %v4
  %v6 = sub i32 1023, %v0
  %p7 = getelementptr [8 x i8], ptr addrspace(1) %ptr2, i32 %v6
  %v8 = load <4 x half>, ptr addrspace(1) %p7, align 8
  %v9 = fcmp ugt <4 x half> %v5, <half 0.0, half 0.0, half 0.0, half 0.0>
  %v10 = select <4 x i1> %v9, <4 x half> %v5, <4 x half> <half 0.0, half 0.0, half 0.0, half 0.0>
  %v11 = fcmp ult <4 x half> %v10, %v8
  %v12 = select <4 x i1> %v11, <4 x half> %v10, <4 x half> %v8
  %v13 = zext i32 %v0 to i64
  %p14 = getelementptr [8 x i8], ptr addrspace(1) %ptr3, i64 %v13
  %p15 = getelementptr i8, ptr addrspace(1) %p14, i64 24
  store <4 x half> %v12, ptr addrspace(1) %p15, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
