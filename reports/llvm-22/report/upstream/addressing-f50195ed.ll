; RUN: llc -mcpu=gfx950 -mtriple=amdgcn-amd-amdhsa -O1 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dwordx8 s[8:15], s[4:5], 0x0{{[[:space:]]+}}v_and_b32_e32 v0, 0x3ff, v0{{[[:space:]]+}}v_or_b32_e32 v1, 16, v0{{[[:space:]]+}}v_lshlrev_b32_e32 v4, 2, v0{{[[:space:]]+}}s_mov_b32 s1, 0{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}global_load_ubyte v1, v1, s[8:9] offset:4{{[[:space:]]+}}s_lshl2_add_u32 s0, s10, s11{{[[:space:]]+}}v_add_u32_e32 v0, s13, v4{{[[:space:]]+}}s_add_i32 s0, s0, 8{{[[:space:]]+}}s_mov_b32 s3, 0{{[[:space:]]+}}v_readfirstlane_b32 s2, v0{{[[:space:]]+}}s_load_dword s0, s[0:1], 0x0{{[[:space:]]+}}s_nop 0{{[[:space:]]+}}s_load_dword s1, s[2:3], 0x0{{[[:space:]]+}}s_mov_b32 s4, 0x1010101{{[[:space:]]+}}s_and_b32 s2, s12, 7{{[[:space:]]+}}v_mov_b32_e32 v5, 0x3ff{{[[:space:]]+}}v_bfrev_b32_e32 v6, -8{{[[:space:]]+}}s_lshl_b32 s2, s2, 2{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}s_add_i32 s0, s0, -4{{[[:space:]]+}}s_add_i32 s1, s1, 4{{[[:space:]]+}}s_waitcnt vmcnt(0){{[[:space:]]+}}v_mul_lo_u32 v0, v1, s4{{[[:space:]]+}}v_mov_b32_e32 v1, v0{{[[:space:]]+}}v_mov_b32_e32 v2, v0{{[[:space:]]+}}v_mov_b32_e32 v3, v0{{[[:space:]]+}}scratch_store_dwordx4 off, v[0:3], off{{[[:space:]]+}}scratch_store_dwordx4 off, v[0:3], off offset:16{{[[:space:]]+}}scratch_store_dword off, v5, s0{{[[:space:]]+}}scratch_store_dword off, v6, s2{{[[:space:]]+}}scratch_load_dword v2, off, s1{{[[:space:]]+}}v_mov_b32_e32 v5, 0{{[[:space:]]+}}v_lshl_add_u64 v[0:1], s[14:15], 0, v[4:5]{{[[:space:]]+}}v_lshl_add_u64 v[0:1], v[0:1], 0, 4{{[[:space:]]+}}s_waitcnt vmcnt(0){{[[:space:]]+}}flat_store_dword v[0:1], v2{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @private_534(ptr addrspace(1) %ptr0, i32 %arg1, ptr addrspace(6) %ptr2, i32 %arg3, ptr addrspace(6) %ptr4, ptr align 4 %ptr5) {
  %own0 = alloca [8 x i32], align 4, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = or i32 %v1, 16
  %v3 = zext i32 %v2 to i64
  %p4 = getelementptr [1 x i8], ptr addrspace(1) %ptr0, i64 %v3
  %p5 = getelementptr i8, ptr addrspace(1) %p4, i64 4
  %v6 = load i8, ptr addrspace(1) %p5, align 1
  call void @llvm.memset.p5.i32(ptr addrspace(5) align 4 %own0, i8 %v6, i32 32, i1 false)
  %p7 = getelementptr [4 x i8], ptr addrspace(6) %ptr2, i32 %arg1
  %p8 = getelementptr i8, ptr addrspace(6) %p7, i32 8
  %v9 = load i32, ptr addrspace(6) %p8, align 4
  %p10 = getelementptr i8, ptr addrspace(5) %own0, i32 %v9
  %p11 = getelementptr i8, ptr addrspace(5) %p10, i32 -4
  store i32 1023, ptr addrspace(5) %p11, align 4
  %v12 = and i32 %arg3, 7
  %p13 = getelementptr <4 x i8>, ptr addrspace(5) %own0, i32 %v12
  store i32 536870911, ptr addrspace(5) %p13, align 4
  %p14 = getelementptr [4 x i8], ptr addrspace(6) %ptr4, i32 %v1
  %v15 = load i32, ptr addrspace(6) %p14, align 4
  %p16 = getelementptr i8, ptr addrspace(5) %own0, i32 %v15
  %p17 = getelementptr i8, ptr addrspace(5) %p16, i32 4
  %v18 = load <2 x half>, ptr addrspace(5) %p17, align 4
  %p19 = getelementptr [4 x i8], ptr %ptr5, i32 %v1
  %p20 = getelementptr i8, ptr %p19, i64 4
  store <2 x half> %v18, ptr %p20, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.memset.p5.i32(ptr addrspace(5), i8, i32, i1)
