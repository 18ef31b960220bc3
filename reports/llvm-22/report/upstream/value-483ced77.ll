; RUN: llc -mcpu=gfx803 -mtriple=amdgcn-amd-amdhsa -O3 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dword s2, s[8:9], 0x8{{[[:space:]]+}}s_load_dwordx2 s[0:1], s[8:9], 0x0{{[[:space:]]+}}v_lshlrev_b32_e32 v0, 2, v1{{[[:space:]]+}}s_mov_b32 s3, 0{{[[:space:]]+}}s_add_i32 s12, s12, s17{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_add_u32_e32 v0, vcc, s2, v0{{[[:space:]]+}}v_readfirstlane_b32 s2, v0{{[[:space:]]+}}s_load_dword s2, s[2:3], 0x0{{[[:space:]]+}}v_mov_b32_e32 v0, s0{{[[:space:]]+}}s_mov_b32 flat_scratch_lo, s13{{[[:space:]]+}}s_lshr_b32 flat_scratch_hi, s12, 8{{[[:space:]]+}}v_mov_b32_e32 v1, s1{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_mov_b32_e32 v2, s2{{[[:space:]]+}}flat_store_dword v[0:1], v2{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @branch_15762(ptr addrspace(1) %ptr1, ptr addrspace(6) %ptr3) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p0 = getelementptr [4 x i8], ptr addrspace(6) %ptr3, i32 %v0
  %v3 = load i32, ptr addrspace(6) %p0, align 4
  store i32 %v3, ptr addrspace(1) %ptr1, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
