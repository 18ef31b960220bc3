; Which bytes are read and written, and what is in them.

;--- store_word
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved
; IS: proved AFTER `offset:12` to `offset:0xc`
; IS: miscompile stray-access "global_store_dword" AFTER `offset:12` to `offset:16`
; IS: miscompile stray-access AFTER `global_store_dword v0, v1` to `global_store_dwordx2 v0, v[1:2]`, spare
; IS: miscompile value AFTER `global_store_dword` to `global_store_short`
; IS: miscompile value AFTER drop `global_store_dword`
; IS: miscompile missing-wait AFTER drop `s_waitcnt`
; IS: miscompile encoding AFTER `offset:12` to `offset:4096`
; IS: unsupported "s_made_up" AFTER `s_endpgm` to `s_made_up\ns_endpgm`
; IS: unsupported "s_setreg" AFTER `s_endpgm` to `s_setreg_imm32_b32 hwreg(HW_REG_TRAPSTS), 0\ns_endpgm`
; IS: unsupported "v_mov_b32_dpp" AFTER `global_store_dword` to `s_nop 1\nv_mov_b32_dpp v1, v1 row_shr:1 row_mask:0xf bank_mask:0xf\nglobal_store_dword`
define amdgpu_kernel void @store_word(ptr addrspace(1) %p, i32 %x) {
  %q = getelementptr inbounds i32, ptr addrspace(1) %p, i32 3
  store i32 %x, ptr addrspace(1) %q
  ret void
}

;--- store_byte
; Writing a neighbour back unchanged is wrong too: another lane may own it.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved
; IS: proved AFTER `ds_read_u8` to `ds_read_u16`
; IS: miscompile stray-access AFTER `ds_write_b8` to `ds_write_b16`
; IS: miscompile stray-access AFTER `ds_read_u8 v1, v0` to `ds_read_u8 v1, v0\nds_read_u8 v2, v0 offset:1`, `s_endpgm` to `ds_write_b8 v0, v2 offset:1\ns_endpgm`, spare
define amdgpu_kernel void @store_byte(ptr addrspace(3) %p) {
  %v = load i16, ptr addrspace(3) %p
  %t = trunc i16 %v to i8
  %r = add i8 %t, 1
  store i8 %r, ptr addrspace(3) %p, align 2
  ret void
}

;--- simple_read2_f32
; The array's initializer is undef, yet its bytes are the same on both sides.
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx906
; IS: proved
; IS: proved AFTER `offset1:8` to `offset0:8`
; IS: miscompile value AFTER `offset1:8` to `offset1:9`
; IS: miscompile value AFTER `offset1:8` to `offset0:1 offset1:8`
; IS: miscompile value AFTER `ds_read2_b32` to `ds_read2st64_b32`
; IS: miscompile encoding AFTER `offset1:8` to `offset1:264`
; IS: miscompile missing-wait AFTER drop `s_waitcnt`
@lds = addrspace(3) global [512 x float] undef, align 4
define amdgpu_kernel void @simple_read2_f32(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr inbounds float, ptr addrspace(3) @lds, i32 %id
  %q = getelementptr inbounds float, ptr addrspace(3) %p, i32 8
  %a = load float, ptr addrspace(3) %p
  %b = load float, ptr addrspace(3) %q
  %sum = fadd float %a, %b
  %to = getelementptr inbounds float, ptr addrspace(1) %out, i32 %id
  store float %sum, ptr addrspace(1) %to
  ret void
}

;--- write2_stride
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `v0, v2 offset0:1 offset1:5` to `v2, v0 offset0:5 offset1:1`
; IS: miscompile value AFTER `v0, v2 offset0` to `v2, v0 offset0`
; IS: miscompile stray-access AFTER `ds_write2st64_b32` to `ds_write2_b32`
; IS: miscompile stray-access AFTER `offset1:5` to `offset1:4`
; IS: unknown "equal offsets" AFTER `ds_write2st64_b32` to `ds_write2st64_b32 v1, v0, v2 offset0:5 offset1:5\nds_write2st64_b32`, drop `offset0:1 offset1:5`, `s_endpgm` to `ds_write_b32 v1, v0 offset:256\ns_endpgm`
define amdgpu_kernel void @write2_stride(ptr addrspace(3) %p) {
  %a = getelementptr inbounds i32, ptr addrspace(3) %p, i32 64
  %b = getelementptr inbounds i32, ptr addrspace(3) %p, i32 320
  store i32 1, ptr addrspace(3) %a
  store i32 2, ptr addrspace(3) %b
  ret void
}

;--- two_globals
; Their addresses come from the compiler's layout, not from the code.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER `offset:1024` to `offset:1020`
; IS: miscompile stray-access AFTER ` offset:1024` to ``, `ds_write_b32 v0, v1` to `ds_write_b32 v0, v1 offset:1024`
; WITH: -mcpu=gfx900
; IS: miscompile abi AFTER `group_segment_fixed_size 1028` to `group_segment_fixed_size 1024`
@first = addrspace(3) global [256 x i32] undef, align 4
@second = addrspace(3) global i32 undef, align 4
define amdgpu_kernel void @two_globals() {
  %v = load i32, ptr addrspace(3) @second
  store i32 %v, ptr addrspace(3) @first
  ret void
}

;--- bit_position
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile value AFTER `v0, 5, 1` to `v0, 4, 1`
; IS: miscompile value AFTER `v0, 5, 1` to `v0, 5, 2`
; IS: miscompile value AFTER `v_bfe_i32` to `v_bfe_u32`
; IS: proved AFTER `ds_read_u8` to `ds_read_i8`
define amdgpu_kernel void @bit_position(ptr addrspace(3) %in, ptr addrspace(3) %out) {
  %v = load <8 x i1>, ptr addrspace(3) %in
  %e = extractelement <8 x i1> %v, i32 5
  %r = sext i1 %e to i32
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- sign
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value "ds_write_b32" AFTER `ds_read_i8` to `ds_read_u8`
; IS: miscompile missing-wait AFTER `s_waitcnt lgkmcnt(0)\nds_write` to `ds_write`
define amdgpu_kernel void @sign(ptr addrspace(3) %in, ptr addrspace(3) %out) {
  %v = load i8, ptr addrspace(3) %in
  %r = sext i8 %v to i32
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- widened
; The alignment guarantees sixteen bytes.
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `s_load_dword s0, s[0:1]` to `s_load_dwordx4 s[0:3], s[0:1]`
; IS: miscompile stray-access AFTER `s_load_dword s0, s[0:1]` to `s_load_dwordx8 s[0:7], s[0:1]`
define amdgpu_kernel void @widened(ptr addrspace(4) %in, ptr addrspace(3) %out) {
  %v = load i32, ptr addrspace(4) %in, align 16
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- not_widened
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile stray-access AFTER `s_load_dword s0, s[0:1]` to `s_load_dwordx2 s[0:1], s[0:1]`
define amdgpu_kernel void @not_widened(ptr addrspace(4) %in, ptr addrspace(3) %out) {
  %v = load i32, ptr addrspace(4) %in, align 4
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- dereferenceable
; WITH: -mcpu=gfx900 -mattr=-xnack
; IS: proved
; IS: proved AFTER `s_load_dword s0, s[0:1]` to `s_load_dwordx2 s[0:1], s[0:1]`
; IS: miscompile stray-access AFTER `s_load_dword s0, s[0:1]` to `s_load_dwordx4 s[4:7], s[0:1], 0\ns_load_dword s0, s[0:1]`
define amdgpu_kernel void @dereferenceable(ptr addrspace(4) dereferenceable(8) %in, ptr addrspace(3) %out) {
  %v = load i32, ptr addrspace(4) %in, align 4
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- volatile_order
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved
; IS: miscompile volatile AFTER ` glc` to ``
; IS: miscompile volatile AFTER drop `global_load_dword`
; IS: miscompile volatile AFTER `v1, 1\nglobal_store_dword v0, v1, s[2:3]` to `v1, 2\nglobal_store_dword v0, v1, s[0:1]`, `vmcnt(0)\nv_mov_b32_e32 v1, 2\nglobal_store_dword v0, v1, s[0:1]\ns_waitcnt vmcnt(0)\ns_endpgm` to `vmcnt(0)\nv_mov_b32_e32 v1, 1\nglobal_store_dword v0, v1, s[2:3]\ns_waitcnt vmcnt(0)\ns_endpgm`
; IS: miscompile volatile AFTER `global_load_dword v1, v0, s[0:1] glc` to `global_load_dword v1, v0, s[0:1] glc\nglobal_load_dword v1, v0, s[0:1] glc`
define amdgpu_kernel void @volatile_order(ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q) {
  %v = load volatile i32, ptr addrspace(1) %p
  store volatile i32 1, ptr addrspace(1) %q
  store volatile i32 2, ptr addrspace(1) %p
  ret void
}

;--- volatile_twice
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile volatile AFTER drop `ds_write_b32 v2, v0`
; IS: miscompile volatile AFTER `v_mov_b32_e32 v0, 1` to `v_mov_b32_e32 v0, 5`
; IS: miscompile volatile AFTER `s_endpgm` to `ds_write_b32 v2, v1\ns_endpgm`
define amdgpu_kernel void @volatile_twice(ptr addrspace(3) %p) {
  store volatile i32 1, ptr addrspace(3) %p
  store volatile i32 2, ptr addrspace(3) %p
  ret void
}

;--- volatile_over_plain
; The first store to these bytes is not the volatile one.
; WITH: -mcpu=gfx1201 -O1
; IS: proved
; WITH: -mcpu=gfx900 -O1 -global-isel
; IS: proved
; WITH: -mcpu=gfx900 -O1
; IS: proved
; IS: unknown AFTER `, 32` to `, 33`
define amdgpu_kernel void @volatile_over_plain(ptr addrspace(3) %p, ptr addrspace(3) %q, i64 %x) {
  %next = getelementptr i8, ptr addrspace(3) %p, i32 1
  store i64 %x, ptr addrspace(3) %next, align 1
  store volatile i16 32, ptr addrspace(3) %p, align 1
  store i16 7, ptr addrspace(3) %p, align 1
  ret void
}

;--- padding_copied
; The spare bits are zero when loaded, so they may be copied.
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `ds_write_b8` to `v_and_b32 v0, 7, v0\nds_write_b8`
; IS: miscompile padding AFTER `ds_write_b8` to `v_or_b32 v0, 8, v0\nds_write_b8`
; IS: miscompile value AFTER `ds_write_b8` to `v_and_b32 v0, 3, v0\nds_write_b8`
define amdgpu_kernel void @padding_copied(ptr addrspace(3) %in, ptr addrspace(3) %out) {
  %v = load <3 x i1>, ptr addrspace(3) %in
  store <3 x i1> %v, ptr addrspace(3) %out
  ret void
}

;--- padding_made
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile padding AFTER drop `s_and_b32`
; IS: miscompile value AFTER `s_and_b32 s1, s1, 1` to `s_bfe_u32 s1, s1, 0x10001`
define amdgpu_kernel void @padding_made(ptr addrspace(3) %out, i32 %x) {
  %v = trunc i32 %x to i1
  store i1 %v, ptr addrspace(3) %out
  ret void
}

;--- bits_through_stack
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER `v_lshrrev_b16_e32 v0, 2` to `v_lshrrev_b16_e32 v0, 1`
; IS: miscompile value AFTER drop `buffer_store_short`
; IS: miscompile missing-wait AFTER drop `s_waitcnt vmcnt(0)`
define amdgpu_kernel void @bits_through_stack(ptr addrspace(3) %out, i3 %x) {
  %v = bitcast i3 %x to <3 x i1>
  %e = extractelement <3 x i1> %v, i32 2
  %r = zext i1 %e to i32
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- scratch
; The frame is the compiler's own, within its declared size.
; WITH: -mcpu=gfx900 -mattr=-promote-alloca
; WITH: -mcpu=gfx906 -mtriple=amdgcn-- -mattr=-promote-alloca
; IS: proved
; IS: miscompile value AFTER `0 offset:4` to `0 offset:8`
; IS: miscompile stray-access AFTER `0 offset:4` to `0 offset:4000`
; IS: miscompile value AFTER `s_lshl2_add_u32` to `s_lshl3_add_u32`
; WITH: -mcpu=gfx900 -mattr=-promote-alloca
; IS: proved AFTER `0 offset:4` to `0 offset:8`, `off, s[0:3], 0\n` to `off, s[0:3], 0 offset:4\n`, `0 offen` to `0 offen offset:4`
; IS: miscompile stray-access AFTER `private_segment_fixed_size 12` to `private_segment_fixed_size 4`
; Without the wave's offset, all waves share one frame.
; IS: miscompile addressing or miscompile stray-access AFTER drop `s_add_u32 s0, s0, s17`
define amdgpu_kernel void @scratch(ptr addrspace(3) %out, i32 %i) {
  %a = alloca [2 x i32], addrspace(5)
  %second = getelementptr inbounds i32, ptr addrspace(5) %a, i32 1
  store i32 5, ptr addrspace(5) %a
  store i32 6, ptr addrspace(5) %second
  %at = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %i
  %v = load i32, ptr addrspace(5) %at
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- lds_slots
; The alloca moves to LDS, where each work-item needs a slot of its own.
; WITH: -mcpu=gfx900 -disable-promote-alloca-to-vector
; IS: proved
; IS: miscompile stray-access "another work-item" AFTER `v_add_lshl_u32 v0, v0, v2, 3` to `v_add_lshl_u32 v0, v0, v2, 2`
; IS: miscompile stray-access "another work-item" AFTER `v_add_lshl_u32 v0, v0, v2, 3` to `v_lshlrev_b32 v0, 3, v0`
; IS: miscompile stray-access AFTER `v_add_lshl_u32 v0, v0, v2, 3` to `v_add_lshl_u32 v0, v0, v2, 4`
; IS: miscompile value AFTER `v1, v2 offset1:1` to `v2, v1 offset1:1`
define amdgpu_kernel void @lds_slots(ptr addrspace(1) %out, i32 %i) "amdgpu-flat-work-group-size"="1,4" {
  %a = alloca [2 x i32], addrspace(5)
  %second = getelementptr inbounds i32, ptr addrspace(5) %a, i32 1
  store i32 5, ptr addrspace(5) %a
  store i32 6, ptr addrspace(5) %second
  %at = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %i
  %v = load i32, ptr addrspace(5) %at
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- table
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `s[4:5], s[4:5], 2` to `s[4:5], s[4:5], 3`
; IS: miscompile value AFTER `.long	9` to `.long	8`
@squares = addrspace(4) constant [4 x i32] [i32 0, i32 1, i32 4, i32 9]
define amdgpu_kernel void @table(ptr addrspace(3) %out, i32 %i) {
  %at = getelementptr inbounds i32, ptr addrspace(4) @squares, i32 %i
  %v = load i32, ptr addrspace(4) %at
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- copy
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile stray-access AFTER `global_store_dword v4, v5, s[0:1] offset:16` to `global_store_dword v4, v5, s[0:1] offset:20`
; IS: miscompile value AFTER drop `global_store_dword v4`
; IS: miscompile missing-wait AFTER `s_waitcnt vmcnt(1)` to `s_waitcnt vmcnt(2)`
define amdgpu_kernel void @copy(ptr addrspace(1) %to, ptr addrspace(1) %from) {
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) align 4 %to, ptr addrspace(1) align 4 %from, i64 20, i1 false)
  ret void
}

;--- move
; Unlike memcpy's, these ranges may overlap.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER move `ds_read_u16` below `ds_write2_b32`, `lgkmcnt(1)` to `lgkmcnt(0)`, `lgkmcnt(1)` to `lgkmcnt(0)`
define amdgpu_kernel void @move(ptr addrspace(3) %to, ptr addrspace(3) %from) {
  call void @llvm.memmove.p3.p3.i32(ptr addrspace(3) align 16 %to, ptr addrspace(3) align 4 %from, i32 10, i1 false)
  ret void
}

;--- atomic_add
; WITH: -mcpu=gfx900 -amdgpu-atomic-optimizer-strategy=None
; IS: proved
; IS: miscompile value AFTER `ds_add_rtn_u32` to `ds_sub_rtn_u32`
; CODE: s_load_dwordx2 s[0:1], s[8:9], 0x0
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_mov_b32 v0, s0
; CODE: ds_read_b32 v1, v0
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_add_u32 v2, 3, v1
; CODE: ds_write_b32 v0, v2
; CODE: v_mov_b32 v0, s1
; CODE: ds_write_b32 v0, v1
; IS: miscompile volatile "atomic" AFTER code, spare
define amdgpu_kernel void @atomic_add(ptr addrspace(3) %p, ptr addrspace(3) %out) {
  %v = atomicrmw add ptr addrspace(3) %p, i32 3 monotonic
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- compare_and_swap
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile value AFTER `v2, v1, v0` to `v2, v0, v1`
define amdgpu_kernel void @compare_and_swap(ptr addrspace(3) %p) {
  %r = cmpxchg ptr addrspace(3) %p, i32 3, i32 4 monotonic monotonic
  ret void
}

;--- flat
; The pointer may be to LDS, which has its own counter.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile missing-wait AFTER `vmcnt(0) lgkmcnt(0)` to `vmcnt(0)`
; IS: miscompile missing-wait AFTER `vmcnt(0) lgkmcnt(0)` to `lgkmcnt(0)`
; IS: miscompile stray-access or miscompile value AFTER `flat_load_dword v0, v[0:1]` to `global_load_dword v0, v[0:1], off`
define amdgpu_kernel void @flat(ptr addrspace(3) %in, ptr addrspace(3) %out) {
  %p = load ptr, ptr addrspace(3) %in
  %v = load i32, ptr %p
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- cast_to_flat
; LDS address zero is not null.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `s_cmp_lg_u32 s2, -1` to `s_cmp_lg_u32 s2, 0`
; IS: miscompile value AFTER `src_shared_base` to `src_private_base`
define amdgpu_kernel void @cast_to_flat(ptr addrspace(3) %p, ptr addrspace(3) %out) {
  %f = addrspacecast ptr addrspace(3) %p to ptr
  store ptr %f, ptr addrspace(3) %out
  ret void
}

;--- guarded_load
; The pointer need be valid only where the branch is taken.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile stray-access AFTER `s_cmp_lg_u32` to `s_load_dwordx2 s[2:3], s[8:9], 0x0\ns_waitcnt lgkmcnt(0)\ns_load_dword s4, s[2:3], 0x0\ns_waitcnt lgkmcnt(0)\ns_cmp_lg_u32`
define amdgpu_kernel void @guarded_load(ptr addrspace(4) align 4 %p, ptr addrspace(3) %out, i32 %x) {
  %c = icmp eq i32 %x, 0
  br i1 %c, label %then, label %join
then:
  %v = load i32, ptr addrspace(4) %p
  store i32 %v, ptr addrspace(3) %out
  br label %join
join:
  ret void
}

;--- byte_shuffle
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `BYTE_3` to `BYTE_2`
; IS: miscompile value AFTER `dst_sel:WORD_1` to `dst_sel:BYTE_2`
; IS: miscompile value AFTER `dst_sel:WORD_1 dst_unused:UNUSED_PAD` to `dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE`
; CODE: s_load_dwordx2 s[0:1], s[8:9], 0x0
; CODE: s_mov_b32 s2, 0x02040701
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_mov_b32 v0, s0
; CODE: v_mov_b32 v1, s1
; CODE: ds_read_b32 v2, v0
; CODE: ds_read_b32 v1, v1
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_perm_b32 v1, v1, v2, s2
; CODE: ds_write_b32 v0, v1
; IS: proved AFTER code
; IS: miscompile value AFTER code, `v1, v1, v2, s2` to `v1, v2, v1, s2`
; IS: miscompile value AFTER code, `0x02040701` to `0x02040b01`
define amdgpu_kernel void @byte_shuffle(ptr addrspace(3) %p, ptr addrspace(3) %q) {
  %a = load <4 x i8>, ptr addrspace(3) %p
  %b = load <4 x i8>, ptr addrspace(3) %q
  %r = shufflevector <4 x i8> %a, <4 x i8> %b, <4 x i32> <i32 1, i32 7, i32 4, i32 2>
  store <4 x i8> %r, ptr addrspace(3) %p
  ret void
}

;--- sub_dword_operands
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `sext(v1)` to `v1`
; IS: miscompile value AFTER `BYTE_1` to `WORD_0`
define amdgpu_kernel void @sub_dword_operands(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr inbounds i32, ptr addrspace(1) %p, i32 %id
  %w = load i32, ptr addrspace(1) %at
  %s = shl i32 %w, 16
  %b = ashr i32 %s, 24
  %r = add i32 %b, %w
  store i32 %r, ptr addrspace(1) %at
  ret void
}

;--- packed_halves
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER ` clamp` to ``
; IS: miscompile value AFTER `op_sel:[0,1]` to `op_sel:[0,0]`
; IS: miscompile value AFTER `v_pk_sub_u16` to `v_pk_sub_i16`
define amdgpu_kernel void @packed_halves(ptr addrspace(3) %p) {
  %v = load <2 x i16>, ptr addrspace(3) %p
  %s = shufflevector <2 x i16> %v, <2 x i16> poison, <2 x i32> <i32 1, i32 0>
  %r = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %v, <2 x i16> %s)
  store <2 x i16> %r, ptr addrspace(3) %p
  ret void
}

;--- volatile_bits
; Each generation has its own cache bits.
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1030
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201
; IS: proved
; WITH: -mcpu=gfx942
; IS: miscompile volatile AFTER ` sc1` to ``
; IS: miscompile volatile AFTER `sc0 sc1\ns_waitcnt vmcnt(0)\ns_endpgm` to `sc1\ns_waitcnt vmcnt(0)\ns_endpgm`
; WITH: -mcpu=gfx1030
; WITH: -mcpu=gfx1100
; IS: miscompile volatile AFTER `glc dlc` to `glc`
; WITH: -mcpu=gfx1201
; IS: miscompile volatile AFTER `SCOPE_SYS` to `SCOPE_DEV`
define amdgpu_kernel void @volatile_bits(ptr addrspace(1) %p) {
  %v = load volatile i32, ptr addrspace(1) %p
  store volatile i32 %v, ptr addrspace(1) %p
  ret void
}

;--- atomic_store
; The cache bits and the wait give it its scope and order.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1030
; IS: proved
; IS: miscompile volatile "atomic" AFTER `global_store_dword v0, v2, s[2:3]` to `global_store_short v0, v2, s[2:3]\nglobal_store_short v0, v0, s[2:3] offset:2`
define amdgpu_kernel void @atomic_store(ptr addrspace(1) %p, ptr addrspace(1) %flag) {
  %v = load atomic i32, ptr addrspace(1) %flag syncscope("agent") acquire, align 4
  store i32 %v, ptr addrspace(1) %p
  store atomic i32 1, ptr addrspace(1) %flag syncscope("agent") release, align 4
  ret void
}

;--- barrier
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile volatile AFTER drop `s_barrier`
define amdgpu_kernel void @barrier(ptr addrspace(3) %p, ptr addrspace(3) %q) {
  store i32 1, ptr addrspace(3) %p
  call void @llvm.amdgcn.s.barrier()
  %v = load i32, ptr addrspace(3) %q
  store i32 %v, ptr addrspace(3) %p
  ret void
}

;--- scratch_instructions
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile value AFTER `off, s1` to `off, s1 offset:4`
; WITH: -mcpu=gfx942
; IS: miscompile addressing AFTER `s_lshl_b32 s1, s1, 2` to `s_lshl_b32 s1, s1, 2\ns_sub_i32 s1, s1, 16`, `v0, s1 sc0` to `v0, s1 offset:16 sc0`, `off, s1 sc0` to `off, s1 offset:16 sc0`
define amdgpu_kernel void @scratch_instructions(ptr addrspace(3) %out, i32 %i) {
  %a = alloca [4 x i32], addrspace(5)
  %at = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %i
  store volatile i32 5, ptr addrspace(5) %at
  %v = load volatile i32, ptr addrspace(5) %at
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- flat_to_private
; The frame is reached through FLAT_SCRATCH, which the kernel must set up.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile abi AFTER drop `s_add_u32 flat_scratch_lo`
define amdgpu_kernel void @flat_to_private(ptr addrspace(3) %out, i1 %c) {
  %a = alloca i32, addrspace(5)
  %own = addrspacecast ptr addrspace(5) %a to ptr
  %shared = addrspacecast ptr addrspace(3) %out to ptr
  %f = select i1 %c, ptr %own, ptr %shared
  store i32 5, ptr addrspace(5) %a
  %v = load i32, ptr %f
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- dynamic_lds
; It starts after the fixed variables.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile stray-access AFTER `v1, 4` to `v1, 5`
@fixed = addrspace(3) global i32 undef
@dynamic = external addrspace(3) global [0 x i32]
define amdgpu_kernel void @dynamic_lds() {
  store i32 1, ptr addrspace(3) @fixed
  store i8 2, ptr addrspace(3) @dynamic
  ret void
}

;--- aggregate
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile stray-access AFTER `offset:4` to `offset:8`
define amdgpu_kernel void @aggregate(ptr addrspace(3) %p, i8 %x) {
  %a = insertvalue { i8, i32 } { i8 0, i32 5 }, i8 %x, 0
  store { i8, i32 } %a, ptr addrspace(3) %p
  ret void
}

;--- buffer
; WITH: -mcpu=gfx900 -mtriple=amdgcn--amdpal
; IS: proved
; IS: miscompile value AFTER ` offen` to ` offen offset:4`
; IS: miscompile missing-wait AFTER drop `s_waitcnt`
define amdgpu_ps float @buffer(<4 x i32> inreg %buffer, i32 %offset) {
  %v = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %offset, i32 0, i32 0)
  ret float %v
}

;--- negative_index
; The VGPR beside a scalar base is zero-extended.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile stray-access AFTER drop `s_add_u32`, drop `s_addc_u32`, `global_store_byte` to `v_mov_b32 v0, s2\nglobal_store_byte`
define amdgpu_kernel void @negative_index(ptr addrspace(1) %p, i32 %i) {
  %q = getelementptr inbounds i8, ptr addrspace(1) %p, i32 %i
  store i8 7, ptr addrspace(1) %q
  ret void
}

;--- selected_argument
; LLVM selects the argument's address, and loads once.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `s_cmp_eq_u32` to `s_cmp_lg_u32`
define amdgpu_kernel void @selected_argument(ptr addrspace(1) %out, <5 x float> %a, <5 x float> %b, i32 %c) {
  %zero = icmp eq i32 %c, 0
  %v = select i1 %zero, <5 x float> %a, <5 x float> %b
  store <5 x float> %v, ptr addrspace(1) %out, align 16
  ret void
}

;--- selected_table
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1100 -O0
; IS: proved
; IS: miscompile value AFTER `.long	77` to `.long	78`
@odd = private addrspace(4) constant [2 x i32] [i32 1, i32 77]
@even = private addrspace(4) constant [2 x i32] [i32 2, i32 4]
define amdgpu_kernel void @selected_table(ptr addrspace(1) %out, i32 %c, i64 %i) {
  %zero = icmp eq i32 %c, 0
  %table = select i1 %zero, ptr addrspace(4) @odd, ptr addrspace(4) @even
  %index = and i64 %i, 1
  %p = getelementptr inbounds i32, ptr addrspace(4) %table, i64 %index
  %v = load i32, ptr addrspace(4) %p
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- undef_in_table
; Only the first store may be left out.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER drop `global_store`
@table = addrspace(4) constant [2 x i32] [i32 undef, i32 5]
define amdgpu_kernel void @undef_in_table(ptr addrspace(1) noalias %a, ptr addrspace(1) noalias %b) {
  %x = load i32, ptr addrspace(4) @table
  %y = load i32, ptr addrspace(4) getelementptr (i32, ptr addrspace(4) @table, i64 1)
  store i32 %x, ptr addrspace(1) %a
  store i32 %y, ptr addrspace(1) %b
  ret void
}

;--- linked_lds
; WITH: -mcpu=gfx900 -mtriple=amdgcn-mesa-mesa3d
; IS: proved
; IS: miscompile stray-access AFTER `offset:12` to `offset:16`
@shared = external addrspace(3) global [64 x i32], align 16
define amdgpu_cs void @linked_lds(i32 %v) {
  store i32 %v, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @shared, i32 3)
  ret void
}

;--- widened_scalar_buffer_load
; The fourth dword may wrap into range at a misaligned address. It is not used.
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER `v2, s2` to `v2, s3`
define amdgpu_ps <3 x float> @widened_scalar_buffer_load(<4 x i32> inreg %buffer, i32 inreg %offset) {
  %v = call <3 x float> @llvm.amdgcn.s.buffer.load.v3f32(<4 x i32> %buffer, i32 %offset, i32 0)
  ret <3 x float> %v
}

;--- float_atomic
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1201
; IS: proved
; IS: miscompile value AFTER `_f32` to `_u32`
define float @float_atomic(ptr addrspace(3) %p, float %v) {
  %old = atomicrmw fadd ptr addrspace(3) %p, float %v monotonic
  ret float %old
}

;--- exchange_loop
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v_not_b32` to `v_mov_b32`
define i32 @exchange_loop(ptr addrspace(1) %p, i32 %v) {
  %old = atomicrmw nand ptr addrspace(1) %p, i32 %v monotonic
  ret i32 %old
}

;--- combined_atomic
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx900 -amdgpu-atomic-optimizer-strategy=None
; IS: proved
define amdgpu_kernel void @combined_atomic(ptr addrspace(3) %p) {
  %old = atomicrmw add ptr addrspace(3) %p, i32 5 monotonic
  ret void
}

;--- widened_over_volatile
; The three plain loads become a dword, which covers the volatile byte without repeating its load.
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile volatile AFTER `ds_read_u8` to `ds_read_u8 v3, v0 offset:3\nds_read_u8`
define amdgpu_kernel void @widened_over_volatile(ptr addrspace(3) %p, ptr addrspace(1) %out) {
  %p1 = getelementptr i8, ptr addrspace(3) %p, i32 1
  %p2 = getelementptr i8, ptr addrspace(3) %p, i32 2
  %p3 = getelementptr i8, ptr addrspace(3) %p, i32 3
  %a = load i8, ptr addrspace(3) %p, align 4
  %b = load i8, ptr addrspace(3) %p1, align 1
  %c = load i8, ptr addrspace(3) %p2, align 2
  %d = load volatile i8, ptr addrspace(3) %p3, align 1
  %ab = xor i8 %a, %b
  %cd = xor i8 %c, %d
  %r = sub i8 %ab, %cd
  store i8 %r, ptr addrspace(1) %out
  ret void
}

;--- selected_argument
; LLVM selects the argument's address word by word, and loads it in another block.
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile value AFTER `s4, 24` to `s4, 16`
define amdgpu_kernel void @selected_argument(i64 %arg2, ptr addrspace(1) %ptr2, i64 %arg0, i64 %arg1, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, i1 %arg3) {
entry:
  %v5 = select i1 %arg3, i64 %arg1, i64 %arg2
  br i1 %arg3, label %join1, label %then1
then1:
  %v7 = select i1 %arg3, i64 %arg0, i64 -72056498804490241
  br label %join1
join1:
  %v8 = phi i64 [ %v5, %entry ], [ %v7, %then1 ]
  store i64 %v8, ptr addrspace(1) %ptr1, align 4
  ret void
}
