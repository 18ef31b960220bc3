; LDS: offsets, limits, alignment and order.

;--- pair_units
; The two offsets count elements, or blocks of 64 elements in the st64 forms.
; CODE: ds_write2_b64 v0, v[2:3], v[2:3] offset0:64 offset1:128
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: proved AFTER code, `write2_b64` to `write2st64_b64`, `:64 offset1:128` to `:1 offset1:2`
; IS: miscompile stray-access AFTER code, `write2_b64` to `write2st64_b64`, `:64 offset1:128` to `:2 offset1:4`
; IS: miscompile stray-access AFTER code, `offset0:64 offset1:128` to `offset0:128 offset1:255`
define amdgpu_cs void @pair_units(ptr addrspace(3) %p, i32 %unused, i64 %x) {
  %a = getelementptr inbounds i8, ptr addrspace(3) %p, i32 512
  %b = getelementptr inbounds i8, ptr addrspace(3) %p, i32 1024
  store i64 %x, ptr addrspace(3) %a
  store i64 %x, ptr addrspace(3) %b
  ret void
}

;--- negative_base
; From gfx7 the sum wraps, so the base may be negative. The offset never is.
; CODE: s_mov_b32 m0, -1
; CODE: v_or_b32 v0, -16, v0
; CODE: ds_write_b8 v0, v1 offset:16
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile stray-access AFTER code, `v_or_b32 v0, -16, v0` to `v_and_b32 v0, 15, v0\nv_or_b32 v0, 16, v0`, `offset:16` to `offset:0xfff0`
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; IS: proved
; IS: miscompile addressing "negative" AFTER code
define amdgpu_cs void @negative_base(i32 %i, i8 %x) {
  %low = and i32 %i, 15
  %p = inttoptr i32 %low to ptr addrspace(3)
  store i8 %x, ptr addrspace(3) %p
  ret void
}

;--- m0_is_no_limit
; From gfx9, M0 is taken not to limit LDS, although the Vega and CDNA manuals say that it does.
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx950 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER `ds_` to `s_mov_b32 m0, 0\ns_nop 0\nds_`
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; IS: miscompile addressing "M0" AFTER `m0, -1` to `m0, 0`
define amdgpu_cs void @m0_is_no_limit(ptr addrspace(3) %p, i32 %x) {
  store i32 %x, ptr addrspace(3) %p
  ret void
}

;--- out_of_range
; Hardware drops a store beyond LDS and gives zero for a load, but no proof may rest on that.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile stray-access AFTER `s_endpgm` to `v_mov_b32 v2, 0x100000\nds_write_b32 v2, v2\ns_endpgm`, spare
; IS: miscompile stray-access AFTER `s_endpgm` to `v_mov_b32 v2, 0xfffe\nds_write_b32 v2, v2\ns_endpgm`, spare
define amdgpu_kernel void @out_of_range(ptr addrspace(3) %p) {
  store i32 7, ptr addrspace(3) %p
  ret void
}

;--- size
; LDS holds 32 KiB on gfx6, 160 KiB on gfx950 and 64 KiB on the others.
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; IS: proved AFTER `ds_write` to `v_and_b32 v0, 0x7fff, v0\nds_write`
; IS: miscompile stray-access AFTER `ds_write` to `v_and_b32 v0, 0x3fff, v0\nds_write`
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; WITH: -mcpu=gfx942 -mtriple=amdgcn--
; IS: proved AFTER `ds_write` to `v_and_b32 v0, 0xffff, v0\nds_write`
; IS: miscompile stray-access AFTER `ds_write` to `v_and_b32 v0, 0x7fff, v0\nds_write`
; WITH: -mcpu=gfx950 -mtriple=amdgcn--
; IS: proved AFTER `ds_write` to `v_and_b32 v0, 0x3ffff, v0\nds_write`
; IS: miscompile stray-access AFTER `ds_write` to `v_and_b32 v0, 0x1ffff, v0\nds_write`
define amdgpu_cs void @size(ptr addrspace(3) %p, i8 %x) {
  store i8 %x, ptr addrspace(3) %p
  ret void
}

;--- natural_alignment
; An access needs the alignment of its size, except in unaligned mode, which starts with gfx9.
; CODE: s_mov_b32 m0, -1
; CODE: ds_write_b128 v4, v[0:3]
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; WITH: -mcpu=gfx803 -mtriple=amdgcn-- -mattr=+unaligned-access-mode
; WITH: -mcpu=gfx900 -mtriple=amdgcn--amdpal
; WITH: -mcpu=gfx1100 -mtriple=amdgcn-mesa-mesa3d
; IS: proved
; IS: miscompile addressing AFTER code
; IS: miscompile addressing AFTER code, `ds_write_b128 v4, v[0:3]` to `ds_write_b96 v4, v[0:2]\nds_write_b32 v4, v3 offset:12`
; IS: proved AFTER code, `ds_write_b128 v4, v[0:3]` to `ds_write2_b64 v4, v[0:1], v[2:3] offset1:1`
; WITH: -mcpu=gfx900 -mtriple=amdgcn-- -mattr=+unaligned-access-mode
; WITH: -mcpu=gfx1030 -mtriple=amdgcn-- -mattr=+unaligned-access-mode
; IS: proved AFTER code
; gfx10.1 needs it even in that mode, unless a work-group stays on one compute unit.
; WITH: -mcpu=gfx1010 -mtriple=amdgcn-- -mattr=+unaligned-access-mode
; IS: miscompile addressing AFTER code
; WITH: -mcpu=gfx1010 -mtriple=amdgcn-- -mattr=+unaligned-access-mode,+cumode
; IS: proved AFTER code
define amdgpu_cs void @natural_alignment(<4 x i32> %x, ptr addrspace(3) %p) {
  store <4 x i32> %x, ptr addrspace(3) %p, align 8
  ret void
}

;--- misaligned_pair
; Each element of a pair is rounded down. The sources differ on gfx9's unaligned mode.
; CODE: s_mov_b32 m0, -1
; CODE: ds_write2_b32 v2, v0, v1 offset1:1
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: miscompile addressing AFTER code
; WITH: -mcpu=gfx900 -mtriple=amdgcn-- -mattr=+unaligned-access-mode
; IS: unknown "misaligned" AFTER code
; WITH: -mcpu=gfx1100 -mtriple=amdgcn-- -mattr=+unaligned-access-mode
; IS: proved AFTER code
define amdgpu_cs void @misaligned_pair(i64 %x, ptr addrspace(3) %p) {
  store i64 %x, ptr addrspace(3) %p, align 2
  ret void
}

;--- misaligned_atomic
; An atomic needs its natural alignment in unaligned mode too.
; WITH: -mcpu=gfx1100 -mtriple=amdgcn-- -mattr=+unaligned-access-mode
; IS: proved
; IS: miscompile addressing AFTER `ds_store_b32 v0, v1` to `ds_storexchg_rtn_b32 v1, v0, v1`
define amdgpu_cs void @misaligned_atomic(ptr addrspace(3) %p, i32 %x) {
  store i32 %x, ptr addrspace(3) %p, align 2
  ret void
}

;--- result_over_address
; A load reads its address before it writes either result.
; CODE: ds_read2_b32 v[0:1], v0 offset1:2
; CODE: s_waitcnt lgkmcnt(0)
; CODE: ds_write2_b32 v2, v0, v1 offset1:1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value or miscompile stray-access or miscompile addressing AFTER code, `ds_read2_b32 v[0:1], v0 offset1:2` to `ds_read_b32 v0, v0\ns_waitcnt lgkmcnt(0)\nds_read_b32 v1, v0 offset:8`
define amdgpu_cs void @result_over_address(ptr addrspace(3) %p, i32 %unused, ptr addrspace(3) %out) {
  %q = getelementptr inbounds i8, ptr addrspace(3) %p, i32 8
  %a = load i32, ptr addrspace(3) %p
  %b = load i32, ptr addrspace(3) %q
  %next = getelementptr inbounds i8, ptr addrspace(3) %out, i32 4
  store i32 %a, ptr addrspace(3) %out
  store i32 %b, ptr addrspace(3) %next
  ret void
}

;--- starts_arbitrary
; LDS does not start as zeros.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER drop `ds_write_b32`
@word = addrspace(3) global i32 poison
define amdgpu_kernel void @starts_arbitrary() {
  store i32 0, ptr addrspace(3) @word
  ret void
}

;--- in_order
; One wave's LDS accesses happen in order, with no wait between them.
; CODE: ds_write_b32 v0, v3
; CODE: ds_read_b32 v1, v1
; CODE: s_waitcnt lgkmcnt(0)
; CODE: ds_write_b32 v2, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, move `ds_write_b32 v0` below `ds_read_b32`
define amdgpu_cs void @in_order(ptr addrspace(3) %p, ptr addrspace(3) %q, ptr addrspace(3) %out, i32 %x) {
  store i32 %x, ptr addrspace(3) %p
  %v = load i32, ptr addrspace(3) %q
  store i32 %v, ptr addrspace(3) %out
  ret void
}
