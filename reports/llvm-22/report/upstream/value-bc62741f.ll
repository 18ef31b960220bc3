; RUN: llc -mcpu=gfx803 -mtriple=amdgcn-amd-amdhsa -O3 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dwordx4 s[0:3], s[8:9], 0x0{{[[:space:]]+}}v_lshlrev_b32_e32 v0, 2, v2{{[[:space:]]+}}s_add_i32 s12, s12, s17{{[[:space:]]+}}s_mov_b32 flat_scratch_lo, s13{{[[:space:]]+}}s_lshr_b32 flat_scratch_hi, s12, 8{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_mov_b32_e32 v1, s3{{[[:space:]]+}}v_add_u32_e32 v0, vcc, s2, v0{{[[:space:]]+}}v_addc_u32_e32 v1, vcc, 0, v1, vcc{{[[:space:]]+}}flat_load_dword v2, v[0:1]{{[[:space:]]+}}v_mov_b32_e32 v3, 8{{[[:space:]]+}}v_mov_b32_e32 v0, s0{{[[:space:]]+}}v_mov_b32_e32 v1, s1{{[[:space:]]+}}s_waitcnt vmcnt(0){{[[:space:]]+}}v_ashrrev_i16_sdwa v3, v3, v2 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1{{[[:space:]]+}}v_or_b32_sdwa v2, sext(v2), v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD{{[[:space:]]+}}flat_store_dword v[0:1], v2{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @bytes_1013(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v3 = load <2 x i16>, ptr addrspace(1) %p0, align 4
  %v5 = ashr <2 x i16> %v3, <i16 8, i16 8>
  store <2 x i16> %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
