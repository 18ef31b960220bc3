; Scalar loads: offsets, dropped address bits, buffer bounds and VCCZ.

;--- offset_unit
; The immediate counts dwords before gfx8 and bytes from then on. An SGPR always counts bytes.
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value or miscompile stray-access AFTER `s[0:1], 0x4` to `s[0:1], 0x10`
; IS: proved AFTER `s_load_dword s0, s[0:1], 0x4` to `s_mov_b32 s2, 16\ns_load_dword s0, s[0:1], s2`
; IS: miscompile value or miscompile stray-access AFTER `s_load_dword s0, s[0:1], 0x4` to `s_mov_b32 s2, 4\ns_load_dword s0, s[0:1], s2`
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value or miscompile stray-access AFTER `s[0:1], 0x10` to `s[0:1], 0x4`
define amdgpu_ps i32 @offset_unit(ptr addrspace(4) inreg %p) {
  %q = getelementptr inbounds i8, ptr addrspace(4) %p, i64 16
  %v = load i32, ptr addrspace(4) %q
  ret i32 %v
}

;--- offset_literal
; Only gfx7 takes a literal, in dwords, where eight bits are too few.
; CODE: s_load_dword s0, s[0:1], 0x100
; CODE: s_mov_b32 m0, -1
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_mov_b32 v1, s0
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value or miscompile stray-access AFTER code, `0x100` to `0x400`
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; IS: proved
; IS: miscompile encoding AFTER code
define amdgpu_cs void @offset_literal(ptr addrspace(4) inreg %p, ptr addrspace(3) %out) {
  %q = getelementptr inbounds i8, ptr addrspace(4) %p, i64 1024
  %v = load i32, ptr addrspace(4) %q
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- offset_width
; The immediate stays below 2^20 from gfx8 to gfx11. gfx12 has three more bits.
; CODE: s_load_dword s2, s[0:1], 0x100000
; CODE: s_mov_b32 m0, -1
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_mov_b32 v1, s2
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code, `s_load_dword` to `s_add_u32 s0, s0, 4\ns_addc_u32 s1, s1, 0\ns_load_dword`, `0x100000` to `0xffffc`
; IS: miscompile encoding AFTER code
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code, `s_waitcnt lgkmcnt(0)` to `s_wait_kmcnt 0`
; IS: miscompile encoding AFTER code, `s_waitcnt lgkmcnt(0)` to `s_wait_kmcnt 0`, `s_load_dword` to `s_sub_u32 s0, s0, 0x700000\ns_subb_u32 s1, s1, 0\ns_load_dword`, `0x100000` to `0x800000`
define amdgpu_cs void @offset_width(ptr addrspace(4) inreg %p, ptr addrspace(3) %out) {
  %q = getelementptr inbounds i8, ptr addrspace(4) %p, i64 1048576
  %v = load i32, ptr addrspace(4) %q
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- sum_below_zero
; From gfx9 the immediate may be negative, but not its sum with the SGPR, which is unsigned.
; CODE: s_mov_b32 s2, 24
; CODE: s_load_dword s3, s[0:1], s2 offset:-8
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_mov_b32 v1, s3
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile addressing "less than zero" AFTER code, `s_mov_b32 s2, 24` to `s_mov_b32 s2, 4\ns_add_u32 s0, s0, 20\ns_addc_u32 s1, s1, 0`
; IS: miscompile addressing "less than zero" AFTER code, `s_mov_b32 s2, 24` to `s_add_u32 s0, s0, 24\ns_addc_u32 s1, s1, 0`, `s2 offset:-8` to `-8`
; IS: miscompile value or miscompile stray-access AFTER code, `s2, 24` to `s2, -8`, `offset:-8` to `offset:24`
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code, `s_waitcnt lgkmcnt(0)` to `s_wait_kmcnt 0`
; IS: miscompile addressing "less than zero" AFTER code, `s_waitcnt lgkmcnt(0)` to `s_wait_kmcnt 0`, `s_mov_b32 s2, 24` to `s_mov_b32 s2, 4\ns_add_u32 s0, s0, 20\ns_addc_u32 s1, s1, 0`
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; IS: miscompile encoding AFTER code
define amdgpu_cs void @sum_below_zero(ptr addrspace(4) inreg %p, ptr addrspace(3) %out) {
  %q = getelementptr inbounds i8, ptr addrspace(4) %p, i64 16
  %v = load i32, ptr addrspace(4) %q
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- low_bits_of_parts
; gfx12 drops two bits of each part before it adds them. Older manuals allow either order.
; CODE: s_mov_b32 s2, 4
; CODE: s_load_dword s3, s[0:1], s2 offset:12
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_mov_b32 v1, s3
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code, `s_waitcnt lgkmcnt(0)` to `s_wait_kmcnt 0`
; IS: miscompile addressing "low bits" AFTER code, `s_waitcnt lgkmcnt(0)` to `s_wait_kmcnt 0`, `s2, 4` to `s2, 6`, `offset:12` to `offset:10`
; IS: miscompile addressing AFTER code, `s_waitcnt lgkmcnt(0)` to `s_wait_kmcnt 0`, `s_mov_b32 s2, 4` to `s_mov_b32 s2, 2\ns_add_u32 s0, s0, 2\ns_addc_u32 s1, s1, 0`
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: unknown "low bits" AFTER code, `s2, 4` to `s2, 6`, `offset:12` to `offset:10`
define amdgpu_cs void @low_bits_of_parts(ptr addrspace(4) inreg %p, ptr addrspace(3) %out) {
  %q = getelementptr inbounds i8, ptr addrspace(4) %p, i64 16
  %v = load i32, ptr addrspace(4) %q
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- low_bit_of_a_half
; On gfx12 a 16-bit load drops one bit of the address, and a byte load none.
; CODE: s_load_u16 s2, s[0:1], 0x2
; CODE: s_wait_kmcnt 0
; CODE: v_mov_b32 v1, s2
; CODE: ds_store_b16 v0, v1
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: proved AFTER code, `s_load_u16 s2, s[0:1], 0x2` to `s_load_u8 s2, s[0:1], 0x2\ns_load_u8 s3, s[0:1], 0x3\ns_wait_kmcnt 0\ns_lshl_b32 s3, s3, 8\ns_or_b32 s2, s2, s3`
; IS: miscompile addressing AFTER code, `s_load_u16 s2, s[0:1], 0x2` to `s_mov_b32 s3, 1\ns_load_u16 s2, s[0:1], s3 offset:1`
; IS: miscompile addressing AFTER code, `s_load_u16` to `s_load_b32`
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: miscompile encoding AFTER code, `s_wait_kmcnt 0` to `s_waitcnt lgkmcnt(0)`
define amdgpu_cs void @low_bit_of_a_half(ptr addrspace(4) inreg %p, ptr addrspace(3) %out) {
  %q = getelementptr inbounds i8, ptr addrspace(4) %p, i64 2
  %v = load i16, ptr addrspace(4) %q
  store i16 %v, ptr addrspace(3) %out
  ret void
}

;--- buffer_immediate
; A scalar buffer load takes no negative immediate, whatever the SGPR adds to it.
; CODE: s_mov_b32 s4, 8
; CODE: s_buffer_load_dword s5, s[0:3], s4 offset:8
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_mov_b32 v1, s5
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile encoding AFTER code, `s4, 8` to `s4, 24`, `offset:8` to `offset:-8`
; IS: unknown "wrap" AFTER code, `s4, 8` to `s4, -8`, `offset:8` to `offset:24`
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code, `s_waitcnt lgkmcnt(0)` to `s_wait_kmcnt 0`
; IS: miscompile encoding AFTER code, `s_waitcnt lgkmcnt(0)` to `s_wait_kmcnt 0`, `s4, 8` to `s4, 24`, `offset:8` to `offset:-8`
define amdgpu_cs void @buffer_immediate(<4 x i32> inreg %buffer, ptr addrspace(3) %out) {
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 16, i32 0)
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- buffer_bound
; Each dword beyond the bound reads as zero, so a load from the base alone is not the same.
; CODE: s_buffer_load_dwordx2 s[4:5], s[0:3], 0x10
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_mov_b32 v1, s4
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value or miscompile stray-access AFTER code, `s_buffer_load_dwordx2 s[4:5], s[0:3]` to `s_and_b32 s0, s0, -4\ns_and_b32 s1, s1, 0xffff\ns_load_dword s4, s[0:1]`
; IS: miscompile value AFTER code, `s_buffer_load_dwordx2 s[4:5]` to `s_min_u32 s2, s2, 16\ns_buffer_load_dword s4`
; IS: proved AFTER code, `s_buffer_load_dwordx2 s[4:5]` to `s_min_u32 s2, s2, 20\ns_buffer_load_dwordx2 s[4:5]`
define amdgpu_cs void @buffer_bound(<4 x i32> inreg %buffer, ptr addrspace(3) %out) {
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 16, i32 0)
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- vccz_rewritten
; Before gfx8, VCCZ is sound again only once VCC is written after the scalar load has finished.
; CODE: s_mov_b32 m0, -1
; CODE: v_mov_b32 v1, 1
; CODE: v_cmp_ne_u32_e64 vcc, s2, 0
; CODE: s_load_dword s3, s[0:1], 0x0
; CODE: s_waitcnt lgkmcnt(0)
; CODE: s_mov_b64 vcc, vcc
; CODE: s_cbranch_vccz .Lstore
; CODE: v_mov_b32 v1, s3
; CODE: .Lstore:
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile hazard "VCCZ" AFTER code, drop `s_mov_b64 vcc`
; IS: miscompile hazard "VCCZ" AFTER code, move `s_mov_b64 vcc` above `s_waitcnt`
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; IS: proved AFTER code, drop `s_mov_b64 vcc`
define amdgpu_cs void @vccz_rewritten(ptr addrspace(4) inreg %p, i32 inreg %x, ptr addrspace(3) %out) {
  %v = load i32, ptr addrspace(4) %p
  %c = icmp ne i32 %x, 0
  %r = select i1 %c, i32 %v, i32 1
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- store_beside_a_widened_load
; The store overtakes the load only in a byte that is not used.
; WITH: -mcpu=gfx703 -O3 -global-isel
; WITH: -mcpu=gfx900
; IS: proved
define amdgpu_kernel void @store_beside_a_widened_load(ptr addrspace(1) %p, ptr addrspace(1) noalias %out) {
  %own = getelementptr i8, ptr addrspace(1) %p, i64 2097152
  %x = load i8, ptr addrspace(1) %own, align 8
  %next = getelementptr i8, ptr addrspace(1) %p, i64 2097153
  store i8 31, ptr addrspace(1) %next
  store i8 %x, ptr addrspace(1) %out
  ret void
}
