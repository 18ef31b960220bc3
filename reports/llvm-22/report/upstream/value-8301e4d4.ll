; RUN: llc -mcpu=gfx601 -mtriple=amdgcn-- -O2 < %s | FileCheck %s
; END.

; This must not get the wrong code below. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK-NOT: s_load_dword s8, s[4:5], 0xd{{[[:space:]]+}}s_load_dwordx4 s[0:3], s[4:5], 0xf{{[[:space:]]+}}s_load_dwordx4 s[4:7], s[4:5], 0x9{{[[:space:]]+}}s_mov_b32 s11, 0xf000{{[[:space:]]+}}s_mov_b32 s10, -1{{[[:space:]]+}}s_waitcnt lgkmcnt(0){{[[:space:]]+}}s_and_b32 s8, s8, 0xffff{{[[:space:]]+}}s_mov_b32 s12, s2{{[[:space:]]+}}v_mov_b32_e32 v2, s4{{[[:space:]]+}}s_mov_b32 s13, s3{{[[:space:]]+}}s_mov_b32 s14, s10{{[[:space:]]+}}s_mov_b32 s15, s11{{[[:space:]]+}}s_lshl_b32 s2, s8, 4{{[[:space:]]+}}v_mov_b32_e32 v3, s5{{[[:space:]]+}}v_mov_b32_e32 v4, s6{{[[:space:]]+}}v_mov_b32_e32 v5, s7{{[[:space:]]+}}v_mov_b32_e32 v1, s2{{[[:space:]]+}}buffer_store_dwordx4 v[2:5], off, s[12:15], 0{{[[:space:]]+}}buffer_load_sshort v0, v[0:1], s[4:7], 0 idxen offen offset:20{{[[:space:]]+}}s_mov_b32 s8, s0{{[[:space:]]+}}s_mov_b32 s9, s1{{[[:space:]]+}}s_waitcnt vmcnt(0){{[[:space:]]+}}v_lshrrev_b32_e32 v1, 24, v0{{[[:space:]]+}}s_waitcnt expcnt(0){{[[:space:]]+}}v_lshrrev_b32_e32 v2, 16, v0{{[[:space:]]+}}v_lshrrev_b32_e32 v3, 8, v0{{[[:space:]]+}}buffer_store_byte v1, off, s[8:11], 0 offset:3{{[[:space:]]+}}buffer_store_byte v2, off, s[8:11], 0 offset:2{{[[:space:]]+}}buffer_store_byte v3, off, s[8:11], 0 offset:1{{[[:space:]]+}}buffer_store_byte v0, off, s[8:11], 0{{[[:space:]]+}}s_endpgm

define amdgpu_kernel void @buffer_3070(<4 x i32> %arg0, i32 %arg1, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %arg1, 65535
  %v2 = shl i32 %v1, 4
  %v7 = add i32 %v2, 20
  %v8 = call i16 @llvm.amdgcn.struct.buffer.load.i16(<4 x i32> %arg0, i32 %v0, i32 %v7, i32 0, i32 0)
  store <4 x i32> %arg0, ptr addrspace(1) %ptr1, align 4
  %v15 = sext i16 %v8 to i32
  store i32 %v15, ptr addrspace(1) %ptr0, align 1
  ret void
}

declare i16 @llvm.amdgcn.struct.buffer.load.i16(<4 x i32>, i32, i32, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
