; Flat, global, scratch and buffer accesses: offsets, bounds and alignment.

;--- global_offset
; The immediate is signed: 13 bits on gfx9 and gfx11, 12 on gfx10 and 24 on gfx12.
; CODE: s_sub_u32 s0, s0, 16
; CODE: s_subb_u32 s1, s1, 0
; CODE: v_mov_b32 v1, 0
; CODE: global_store_byte v1, v0, s[0:1] offset:16
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code, `s0, s0, 16` to `s0, s0, 4095`, `offset:16` to `offset:4095`
; IS: miscompile encoding AFTER code, `s0, s0, 16` to `s0, s0, 4096`, `offset:16` to `offset:4096`
; IS: proved AFTER code, `s_sub_u32 s0, s0, 16` to `s_add_u32 s0, s0, 4096`, `s_subb` to `s_addc`, `offset:16` to `offset:-4096`
; IS: miscompile encoding AFTER code, `s_sub_u32 s0, s0, 16` to `s_add_u32 s0, s0, 4097`, `s_subb` to `s_addc`, `offset:16` to `offset:-4097`
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: proved AFTER code, `s0, s0, 16` to `s0, s0, 2047`, `offset:16` to `offset:2047`
; IS: miscompile encoding AFTER code, `s0, s0, 16` to `s0, s0, 2048`, `offset:16` to `offset:2048`
; IS: proved AFTER code, `s_sub_u32 s0, s0, 16` to `s_add_u32 s0, s0, 2048`, `s_subb` to `s_addc`, `offset:16` to `offset:-2048`
; IS: miscompile encoding AFTER code, `s_sub_u32 s0, s0, 16` to `s_add_u32 s0, s0, 2049`, `s_subb` to `s_addc`, `offset:16` to `offset:-2049`
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code, `s0, s0, 16` to `s0, s0, 8388607`, `offset:16` to `offset:8388607`
; IS: miscompile encoding AFTER code, `s0, s0, 16` to `s0, s0, 8388608`, `offset:16` to `offset:8388608`
; IS: proved AFTER code, `s_sub_u32 s0, s0, 16` to `s_add_u32 s0, s0, 8388608`, `s_subb` to `s_addc`, `offset:16` to `offset:-8388608`
; IS: miscompile encoding AFTER code, `s_sub_u32 s0, s0, 16` to `s_add_u32 s0, s0, 8388609`, `s_subb` to `s_addc`, `offset:16` to `offset:-8388609`
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; IS: miscompile encoding AFTER code
define amdgpu_cs void @global_offset(ptr addrspace(1) inreg %p, i8 %x) {
  store i8 %x, ptr addrspace(1) %p
  ret void
}

;--- flat_offset
; The immediate is unsigned before gfx12, has 11 bits on gfx10, and is missing before gfx9.
; CODE: s_add_u32 s0, s0, 16
; CODE: s_addc_u32 s1, s1, 0
; CODE: v_mov_b32 v2, s0
; CODE: v_mov_b32 v3, s1
; CODE: flat_store_byte v[2:3], v0 offset:4080
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code, `s0, s0, 16` to `s0, s0, 1`, `offset:4080` to `offset:4095`
; IS: miscompile encoding AFTER code, `s0, s0, 16` to `s0, s0, 0`, `offset:4080` to `offset:4096`
; IS: miscompile encoding AFTER code, `s0, s0, 16` to `s0, s0, 4097`, `offset:4080` to `offset:-1`
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: proved AFTER code, `s0, s0, 16` to `s0, s0, 2049`, `offset:4080` to `offset:2047`
; IS: miscompile encoding AFTER code, `s0, s0, 16` to `s0, s0, 2048`, `offset:4080` to `offset:2048`
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code, `s0, s0, 16` to `s0, s0, 0`, `offset:4080` to `offset:4096`
; IS: proved AFTER code, `s0, s0, 16` to `s0, s0, 4097`, `offset:4080` to `offset:-1`
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; IS: proved AFTER code, `s0, s0, 16` to `s0, s0, 4096`, `offset:4080` to `offset:0`
; IS: miscompile encoding AFTER code, `s0, s0, 16` to `s0, s0, 4095`, `offset:4080` to `offset:1`
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; IS: miscompile encoding AFTER code, `s0, s0, 16` to `s0, s0, 4096`, `offset:4080` to `offset:0`
; gfx10.1 ignores it in global memory.
; WITH: -mcpu=gfx1010 -mtriple=amdgcn--
; IS: proved AFTER code, `s0, s0, 16` to `s0, s0, 4096`, `offset:4080` to `offset:0`
; IS: miscompile addressing "gfx10.1" AFTER code, `s0, s0, 16` to `s0, s0, 4095`, `offset:4080` to `offset:1`
define amdgpu_cs void @flat_offset(ptr addrspace(1) inreg align 8 %p, i8 %x) {
  %q = getelementptr inbounds i8, ptr addrspace(1) %p, i64 4096
  store i8 %x, ptr addrspace(1) %q
  ret void
}

;--- global_sum
; The base, the VGPR and the immediate are added in 64 bits.
; CODE: global_store_byte v0, v1, s[0:1] offset:16
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile stray-access AFTER code, `global_store` to `v_add3_u32 v0, v0, 16, 0\nglobal_store`, ` offset:16` to ``
define amdgpu_cs void @global_sum(ptr addrspace(1) inreg %p, i32 %i, i8 %x) {
  %wide = zext i32 %i to i64
  %a = getelementptr i8, ptr addrspace(1) %p, i64 %wide
  %b = getelementptr i8, ptr addrspace(1) %a, i64 16
  store i8 %x, ptr addrspace(1) %b
  ret void
}

;--- global_alignment
; A dword may be misaligned only in unaligned mode, which gfx6 lacks.
; CODE: s_mov_b32 s2, -1
; CODE: s_mov_b32 s3, 0xf000
; CODE: s_mov_b64 s[0:1], 0
; CODE: buffer_store_dword v2, v[0:1], s[0:3], 0 addr64
; WITH: -mcpu=gfx700 -mtriple=amdgcn-- -mattr=+unaligned-access-mode
; IS: proved AFTER code
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; WITH: -mcpu=gfx600 -mtriple=amdgcn-- -mattr=+unaligned-access-mode
; IS: miscompile addressing AFTER code
; WITH: -mcpu=gfx1030 -mtriple=amdgcn-- -mattr=+unaligned-access-mode
; IS: proved AFTER code, `buffer_store_dword v2, v[0:1], s[0:3], 0 addr64` to `global_store_dword v[0:1], v2, off`
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: miscompile addressing AFTER code, `buffer_store_dword v2, v[0:1], s[0:3], 0 addr64` to `global_store_dword v[0:1], v2, off`
define amdgpu_cs void @global_alignment(ptr addrspace(1) %p, i32 %x) {
  store i32 %x, ptr addrspace(1) %p, align 2
  ret void
}

;--- addr64
; Only gfx6 and gfx7 add a 64-bit VGPR, and then check no bound.
; CODE: s_mov_b32 s2, 0
; CODE: s_mov_b32 s3, 0xf000
; CODE: s_mov_b64 s[0:1], 4
; CODE: buffer_store_dword v2, v[0:1], s[0:3], 4 addr64 offset:8
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile stray-access AFTER code, `4 addr64` to `0 addr64`
; IS: miscompile stray-access AFTER code, `s[0:1], 4` to `s[0:1], 0`
; IS: unknown "assembler refuses" AFTER code, `addr64` to `offen addr64`
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; IS: miscompile encoding AFTER code
define amdgpu_cs void @addr64(ptr addrspace(1) %p, i32 %x) {
  %q = getelementptr inbounds i8, ptr addrspace(1) %p, i64 16
  store i32 %x, ptr addrspace(1) %q
  ret void
}

;--- scratch_negative_register
; Registers hold unsigned offsets before gfx12, so none may go below zero for the immediate to undo.
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved
; IS: miscompile addressing "negative" AFTER `scratch_store_b8 v0, v1, off` to `v_add3_u32 v0, v0, -16, 0\nscratch_store_b8 v0, v1, off offset:16`
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER `scratch_store_b8 v0, v1, off` to `v_add3_u32 v0, v0, -16, 0\nscratch_store_b8 v0, v1, off offset:16`
define void @scratch_negative_register(ptr addrspace(5) %p, i8 %x) {
  store i8 %x, ptr addrspace(5) %p, align 1
  ret void
}

;--- scratch_negative_immediate
; Beside a VGPR, gfx10.1 gets a negative immediate wrong unless it is a multiple of 4.
; WITH: -mcpu=gfx1010 -mtriple=amdgcn-- -mattr=+enable-flat-scratch
; IS: proved AFTER `scratch_store_byte v0, v1, off` to `v_add3_u32 v0, v0, 4, 0\nscratch_store_byte v0, v1, off offset:-4`
; IS: miscompile addressing "negative" AFTER `scratch_store_byte v0, v1, off` to `v_add3_u32 v0, v0, 3, 0\nscratch_store_byte v0, v1, off offset:-3`
; WITH: -mcpu=gfx900 -mtriple=amdgcn-- -mattr=+enable-flat-scratch
; IS: proved AFTER `scratch_store_byte v0, v1, off` to `v_add3_u32 v0, v0, 3, 0\nscratch_store_byte v0, v1, off offset:-3`
define void @scratch_negative_immediate(ptr addrspace(5) %p, i8 %x) {
  store i8 %x, ptr addrspace(5) %p, align 1
  ret void
}

;--- scratch_scalar_base
; Beside an SGPR, a negative immediate faults on gfx9.
; WITH: -mcpu=gfx900 -mattr=+enable-flat-scratch
; IS: proved
; IS: miscompile addressing "negative" AFTER `scratch_store_byte off, v0, s32` to `s_add_u32 s0, s32, 4\nscratch_store_byte off, v0, s0 offset:-4`
; WITH: -mcpu=gfx1030 -mattr=+enable-flat-scratch
; IS: proved AFTER `scratch_store_byte off, v0, s32` to `s_add_u32 s0, s32, 4\nscratch_store_byte off, v0, s0 offset:-4`
define void @scratch_scalar_base(i8 %x) {
  %a = alloca i8, addrspace(5)
  store volatile i8 %x, ptr addrspace(5) %a
  ret void
}

;--- scratch_carry
; On gfx11, adding the VGPR to the other two parts must not carry out of bit 1.
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved
; IS: miscompile addressing "carry" AFTER `s_setpc` to `s_mov_b32 s0, 1\nscratch_store_b8 v0, v1, s0\ns_setpc`
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER `s_setpc` to `s_mov_b32 s0, 1\nscratch_store_b8 v0, v1, s0\ns_setpc`
define void @scratch_carry(i32 %i, i8 %x) {
  %low = and i32 %i, 255
  %p = inttoptr i32 %low to ptr addrspace(5)
  %q = getelementptr inbounds i8, ptr addrspace(5) %p, i32 1
  store i8 %x, ptr addrspace(5) %q
  ret void
}

;--- scratch_buffer
; The scalar offset is outside the swizzle, so it cannot stand in for a part of the lane's offset.
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; IS: miscompile addressing "another lane" AFTER `buffer_store_dword v1, v0, s[0:3], 0` to `buffer_store_dword v1, v0, s[0:3], 4`
; Before gfx9 the lane's offset is checked against the bound, and must not be negative.
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; IS: miscompile addressing "range check" AFTER `buffer_store` to `v_add_u32 v0, vcc, -16, v0\nbuffer_store`, `offen` to `offen offset:16`
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER `buffer_store` to `v_add_u32 v0, -16, v0\nbuffer_store`, `offen` to `offen offset:16`
define void @scratch_buffer(ptr addrspace(5) %p, i32 %x) {
  store i32 %x, ptr addrspace(5) %p, align 4
  ret void
}

;--- scratch_alignment
; Scratch allows a misaligned dword from gfx9, in unaligned mode.
; WITH: -mcpu=gfx900 -mtriple=amdgcn-- -mattr=+unaligned-access-mode
; IS: proved
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx803 -mtriple=amdgcn-- -mattr=+unaligned-access-mode
; IS: proved
; IS: miscompile addressing AFTER `s_setpc` to `buffer_store_dword v1, v0, s[0:3], 0 offen\ns_setpc`
define void @scratch_alignment(ptr addrspace(5) %p, i32 %x) {
  store i32 %x, ptr addrspace(5) %p, align 2
  ret void
}

;--- buffer_index
; With both an index and an offset, the index comes first and counts strides.
; CODE: buffer_store_byte v2, v[0:1], s[0:3], 0 idxen offen
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value or miscompile stray-access AFTER code, `buffer_store` to `v_swap_b32 v0, v1\nbuffer_store`
; IS: miscompile value or miscompile stray-access AFTER code, `v[0:1]` to `v1`, `idxen ` to ``
define amdgpu_cs void @buffer_index(<4 x i32> inreg %buffer, i32 %index, i32 %offset, i8 %x) {
  call void @llvm.amdgcn.struct.buffer.store.i8(i8 %x, <4 x i32> %buffer, i32 %index, i32 %offset, i32 0, i32 0)
  ret void
}

;--- buffer_immediate
; The immediate has 12 bits, or 23 on gfx12, and no sign.
; CODE: s_mov_b32 s4, 0
; CODE: v_mov_b32 v1, 4080
; CODE: buffer_store_dword v0, v1, s[0:3], s4 offen offset:16
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code, `v1, 4080` to `v1, 4`, `offset:16` to `offset:4092`
; The assembler cuts this one to zero.
; IS: miscompile addressing or miscompile value or miscompile stray-access AFTER code, `v1, 4080` to `v1, 0`, `offset:16` to `offset:4096`
; IS: miscompile encoding AFTER code, `v1, 4080` to `v1, 4100`, `offset:16` to `offset:-4`
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code, `v1, 4080` to `v1, 0`, `offset:16` to `offset:4096`
; IS: miscompile encoding AFTER code, `v1, 4080` to `v1, 4100`, `offset:16` to `offset:-4`
define amdgpu_cs void @buffer_immediate(<4 x i32> inreg %buffer, i32 %x) {
  call void @llvm.amdgcn.raw.buffer.store.i32(i32 %x, <4 x i32> %buffer, i32 4096, i32 0, i32 0)
  ret void
}

;--- buffer_scalar_offset
; The sources differ on whether the bound counts the scalar offset before gfx11.
; CODE: buffer_store_dword v0, off, s[0:3], 0 offset:16
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: unknown "range check" AFTER code, `0 offset:16` to `16`
; From gfx11 it counts in raw mode, but not in the mode that checks index and stride.
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value or miscompile stray-access AFTER code, `0 offset:16` to `16`
define amdgpu_cs void @buffer_scalar_offset(<4 x i32> inreg %buffer, i32 %x) {
  call void @llvm.amdgcn.raw.buffer.store.i32(i32 %x, <4 x i32> %buffer, i32 16, i32 0, i32 0)
  ret void
}

;--- buffer_bound
; The bound is checked for each dword, and one beyond it reads as zero.
; CODE: s_and_b32 s1, s1, 0xffff
; CODE: s_mov_b32 s2, 8
; CODE: s_mov_b32 s3, 0x27000
; CODE: buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:4
; CODE: s_waitcnt vmcnt(0)
; CODE: ds_write_b64 v0, v[2:3]
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `s2, 8` to `s2, 4`
; IS: miscompile value or miscompile stray-access AFTER code, `s2, 8` to `s2, 12`
; Swizzling, or adding the lane's number, moves the address.
; IS: miscompile addressing AFTER code, `0x27000` to `0x827000`
; IS: miscompile addressing AFTER code, `s_mov_b32 s2` to `s_bitset1_b32 s1, 31\ns_mov_b32 s2`
define amdgpu_cs void @buffer_bound(ptr addrspace(1) inreg %p, ptr addrspace(3) %out) {
  %q = getelementptr inbounds i8, ptr addrspace(1) %p, i64 4
  %v = load i32, ptr addrspace(1) %q
  %r = zext i32 %v to i64
  store i64 %r, ptr addrspace(3) %out
  ret void
}

;--- buffer_bound_modes
; From gfx11 two bits choose the check: index and stride, index alone, empty or not, or bytes.
; CODE: s_and_b32 s1, s1, 0xffff
; CODE: s_mov_b32 s2, 8
; CODE: s_mov_b32 s3, 0x31016000
; CODE: buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:4
; CODE: s_waitcnt vmcnt(0)
; CODE: ds_write_b64 v0, v[2:3]
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `0x31016000` to `0x1016000`
; IS: miscompile value or miscompile stray-access AFTER code, `0x31016000` to `0x11016000`
; IS: miscompile value or miscompile stray-access AFTER code, `0x31016000` to `0x21016000`
; IS: proved AFTER code, `0x31016000` to `0x1016000`, `s_mov_b32 s2, 8` to `s_bitset1_b32 s1, 19\ns_mov_b32 s2, 1`
define amdgpu_cs void @buffer_bound_modes(ptr addrspace(1) inreg %p, ptr addrspace(3) %out) {
  %q = getelementptr inbounds i8, ptr addrspace(1) %p, i64 4
  %v = load i32, ptr addrspace(1) %q
  %r = zext i32 %v to i64
  store i64 %r, ptr addrspace(3) %out
  ret void
}

;--- buffer_store_dropped
; A store beyond the bound is dropped, dword by dword.
; CODE: s_and_b32 s1, s1, 0xffff
; CODE: s_mov_b32 s2, 4
; CODE: s_mov_b32 s3, 0x27000
; CODE: buffer_store_dwordx2 v[0:1], off, s[0:3], 0
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile stray-access AFTER code, `s2, 4` to `s2, 8`
; IS: miscompile value AFTER code, `s2, 4` to `s2, 0`
define amdgpu_cs void @buffer_store_dropped(ptr addrspace(1) inreg %p, i32 %x) {
  store i32 %x, ptr addrspace(1) %p
  ret void
}

;--- half_loads
; A d16 load keeps the other half unless ECC may be on, and extends a byte to 16 bits only.
; CODE: ds_read_i8_d16 v2, v0
; CODE: s_waitcnt lgkmcnt(0)
; CODE: ds_write_b32 v1, v2
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; WITH: -mcpu=gfx906 -mtriple=amdgcn-- -mattr=-sramecc
; IS: proved AFTER code
; IS: miscompile value AFTER code, `i8_d16` to `u8_d16`
; IS: miscompile value AFTER code, `i8_d16` to `i8`
; IS: miscompile value AFTER code, `i8_d16` to `i8_d16_hi`
; WITH: -mcpu=gfx906 -mtriple=amdgcn-- -mattr=+sramecc
; WITH: -mcpu=gfx942 -mtriple=amdgcn--
; IS: miscompile value AFTER code
define amdgpu_cs void @half_loads(ptr addrspace(3) %p, ptr addrspace(3) %out, <2 x i16> %old) {
  %byte = load i8, ptr addrspace(3) %p
  %half = sext i8 %byte to i16
  %r = insertelement <2 x i16> %old, i16 %half, i32 0
  store <2 x i16> %r, ptr addrspace(3) %out
  ret void
}

;--- format_loads
; Loads that convert a format are not modelled, in either layout of their halves.
; CODE: buffer_load_format_d16_x v1, off, s[0:3], 0
; CODE: s_waitcnt vmcnt(0)
; CODE: s_mov_b32 m0, -1
; CODE: ds_write_b16 v0, v1
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: unsupported "format_d16" AFTER code
define amdgpu_cs void @format_loads(<4 x i32> inreg %buffer, ptr addrspace(3) %out) {
  %v = call i16 @llvm.amdgcn.raw.buffer.load.i16(<4 x i32> %buffer, i32 0, i32 0, i32 0)
  store i16 %v, ptr addrspace(3) %out
  ret void
}

;--- flat_into_lds
; gfx12 cuts a flat LDS address to 17 bits, but no proof may rest on that wrap.
; WITH: -mcpu=gfx1201
; IS: proved
; IS: miscompile stray-access AFTER `flat_store_b32 v[0:1], v2` to `flat_store_b32 v[0:1], v2 offset:0x20000`
define amdgpu_kernel void @flat_into_lds(ptr addrspace(3) nonnull %p) {
  %flat = addrspacecast ptr addrspace(3) %p to ptr
  store volatile i32 7, ptr %flat
  ret void
}

;--- unbound
; A descriptor without a format, or of an image's type, reaches no memory.
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: unknown "unbound" AFTER code, `0x31016000` to `0x30000000`
; IS: unknown "unbound" AFTER code, `0x31016000` to `0xb1016000`
; CODE: s_and_b32 s1, s1, 0xffff
; CODE: s_mov_b32 s2, -1
; CODE: s_mov_b32 s3, 0x31016000
; CODE: buffer_store_dword v0, off, s[0:3], 0
define amdgpu_cs void @unbound(ptr addrspace(1) inreg %p, i32 %x) {
  store i32 %x, ptr addrspace(1) %p
  ret void
}

;--- dropped_by_range
; A store that is surely out of range does nothing. One that only ends out of range may happen, and
; on gfx7 so may one with a scalar offset.
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: unknown "range check" AFTER code, `s2, 16` to `s2, 17`
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; IS: unknown "range check" AFTER code, `0 offset:16` to `4 offset:16`
; CODE: s_and_b32 s1, s1, 0xffff
; CODE: s_mov_b32 s2, 16
; CODE: s_mov_b32 s3, 0x27000
; CODE: buffer_store_dword v0, off, s[0:3], 0
; CODE: buffer_store_dword v0, off, s[0:3], 0 offset:16
define amdgpu_cs void @dropped_by_range(ptr addrspace(1) inreg %p, i32 %x) {
  store i32 %x, ptr addrspace(1) %p
  ret void
}
