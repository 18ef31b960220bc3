; RUN: llc -mcpu=gfx704 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: v_mov_b32_e32 v0, 0xff{{[[:space:]]+}}s_add_i32 s12, s12, s17{{[[:space:]]+}}v_cmp_ge_u32_e32 vcc, v1, v0{{[[:space:]]+}}s_mov_b32 s2, -1{{[[:space:]]+}}s_mov_b32 flat_scratch_lo, s13{{[[:space:]]+}}s_lshr_b32 flat_scratch_hi, s12, 8{{[[:space:]]+}}s_and_saveexec_b64 s[0:1], vcc{{([[:space:]]+[;.].*)*[[:space:]]+}}s_movk_i32 s2, 0xff00{{([[:space:]]+[;.].*)*[[:space:]]+}}s_or_b64 exec, exec, s[0:1]{{[[:space:]]+}}s_load_dwordx2 s[0:1], s[8:9], 0x0{{[[:space:]]+}}v_mov_b32_e32 v2, s2{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}v_mov_b32_e32 v0, s0{{[[:space:]]+}}v_mov_b32_e32 v1, s1{{[[:space:]]+}}flat_store_dword v[0:1], v2{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @branch_10708(ptr addrspace(1) %ptr0) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %v1 = icmp ult i32 %v0, 255
  br i1 %v1, label %then, label %else
then:
  br label %join
else:
  br label %join
join:
  %v2 = phi i32 [ -1, %then ], [ -256, %else ]
  store i32 %v2, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
