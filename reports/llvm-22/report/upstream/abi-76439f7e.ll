; RUN: llc -mcpu=gfx950 -mtriple=amdgcn-- -O1 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dwordx2 s[0:1], s[4:5], 0x24{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}s_lshl_b32 s0, s0, 2{{[[:space:]]+}}v_mov_b32_e32 v0, s0{{[[:space:]]+}}v_mov_b32_e32 v1, s1{{[[:space:]]+}}ds_write_b32 v0, v1 offset:65528{{[[:space:]]+}}s_endpgm

@lds_13834.lds0 = internal addrspace(3) global [65040 x i8] undef, align 16

define amdgpu_kernel void @lds_13834(i32 %arg0, i32 %arg1) {
  %p1 = getelementptr [4 x i8], ptr addrspace(3) @lds_13834.lds0, i32 %arg0
  %p5 = getelementptr i8, ptr addrspace(3) %p1, i32 65528
  store i32 %arg1, ptr addrspace(3) %p5, align 4
  ret void
}
