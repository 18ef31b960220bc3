; What the IR promises may be used, and what it leaves open may be anything.

;--- index_nuw
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile stray-access AFTER `offset:4` to `offset:5`
define amdgpu_kernel void @index_nuw(ptr addrspace(1) %p, i32 %i) {
  %j = add nuw i32 %i, 4
  %w = zext i32 %j to i64
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %w
  store i8 7, ptr addrspace(1) %q
  ret void
}

;--- index_wraps
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile stray-access AFTER drop `s_add_i32`, `v0, s[0:1]` to `v0, s[0:1] offset:4`
define amdgpu_kernel void @index_wraps(ptr addrspace(1) %p, i32 %i) {
  %j = add i32 %i, 4
  %w = zext i32 %j to i64
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %w
  store i8 7, ptr addrspace(1) %q
  ret void
}

;--- index_nsw
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile stray-access AFTER `s_ashr_i32 s3, s2, 31` to `s_mov_b32 s3, 0`
define amdgpu_kernel void @index_nsw(ptr addrspace(1) %p, i32 %i) {
  %j = add nsw i32 %i, 4
  %q = getelementptr i8, ptr addrspace(1) %p, i32 %j
  store i8 7, ptr addrspace(1) %q
  ret void
}

;--- index_wraps_signed
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile stray-access AFTER drop `s_add_i32`, `v1, s[0:1]` to `v1, s[0:1] offset:4`
define amdgpu_kernel void @index_wraps_signed(ptr addrspace(1) %p, i32 %i) {
  %j = add i32 %i, 4
  %q = getelementptr i8, ptr addrspace(1) %p, i32 %j
  store i8 7, ptr addrspace(1) %q
  ret void
}

;--- flat_inbounds
; inbounds keeps the base in the address space of the access.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER drop `flat_store`
define amdgpu_kernel void @flat_inbounds(ptr addrspace(3) %in, i64 %i) {
  %p = load ptr, ptr addrspace(3) %in
  %b = getelementptr inbounds i8, ptr %p, i64 %i
  %q = getelementptr inbounds i8, ptr %b, i64 48
  store i32 7, ptr %q
  ret void
}

;--- flat_unbounded
; Without inbounds the base may be anywhere.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile addressing AFTER drop `vcc, 48, v0`, drop `vcc, 0, v1, vcc`, `v[0:1], v2` to `v[0:1], v2 offset:48`
define amdgpu_kernel void @flat_unbounded(ptr addrspace(3) %in, i64 %i) {
  %p = load ptr, ptr addrspace(3) %in
  %b = getelementptr i8, ptr %p, i64 %i
  %q = getelementptr i8, ptr %b, i64 48
  store i32 7, ptr %q
  ret void
}

;--- aligned
; Alignment makes an or an add.
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; IS: proved AFTER `ds_write_b8 v2, v1 offset:4` to `v_or_b32 v2, 4, v2\nds_write_b8 v2, v1`
; IS: miscompile stray-access AFTER `ds_write_b8 v2, v1 offset:4` to `v_or_b32 v2, 12, v2\nds_write_b8 v2, v1`
define amdgpu_kernel void @aligned(ptr addrspace(3) %p) {
  store i32 7, ptr addrspace(3) %p, align 8
  %q = getelementptr i8, ptr addrspace(3) %p, i32 4
  store i8 9, ptr addrspace(3) %q
  ret void
}

;--- ranged
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `ds_read_b32` to `ds_read_u8`
; IS: miscompile value AFTER `v_lshrrev_b32_e32 v1, 4, v1` to `v_bfe_u32 v1, v1, 4, 3`
define amdgpu_kernel void @ranged(ptr addrspace(3) %p) {
  %v = load i32, ptr addrspace(3) %p, !range !0
  %r = lshr i32 %v, 4
  store i32 %r, ptr addrspace(3) %p
  ret void
}

!0 = !{i32 0, i32 256}

;--- ids
; Ids are below the work-group size.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved
; IS: proved AFTER `ds_write_b32` to `v_and_b32 v0, 63, v0\nds_write_b32`
; IS: miscompile value AFTER `ds_write_b32` to `v_and_b32 v0, 31, v0\nds_write_b32`
define amdgpu_kernel void @ids(ptr addrspace(3) %p) "amdgpu-flat-work-group-size"="1,64" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 %id, ptr addrspace(3) %p
  ret void
}

;--- dispatch_packet
; An id is below the packet's size for its own dimension.
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER drop `v_min_u32`
; IS: miscompile value AFTER `s_and_b32 s0, s0, 0xffff` to `s_lshr_b32 s0, s0, 16`
define amdgpu_kernel void @dispatch_packet(ptr addrspace(3) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %d = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %at = getelementptr inbounds i8, ptr addrspace(4) %d, i64 4
  %size = load i16, ptr addrspace(4) %at, align 4
  %n = zext i16 %size to i32
  %r = call i32 @llvm.umin.i32(i32 %id, i32 %n)
  store i32 %r, ptr addrspace(3) %p
  ret void
}

;--- undef_bits
; Only the low byte is open.
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `v0, 0x100` to `v0, 0x1a5`
; IS: miscompile value AFTER `v0, 0x100` to `v0, 0x300`
; IS: miscompile value AFTER `v0, 0x100` to `v0, 0xa5`
define amdgpu_kernel void @undef_bits(ptr addrspace(3) %p) {
  %low = and i32 undef, 255
  %r = or i32 %low, 256
  store i32 %r, ptr addrspace(3) %p
  ret void
}

;--- poison_element
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `0x30000` to `0x3beef`
; IS: proved AFTER `ds_write_b32 v1, v0` to `ds_write_b16_d16_hi v1, v0 offset:2`
; IS: miscompile value AFTER `0x30000` to `0x70000`
define amdgpu_kernel void @poison_element(ptr addrspace(3) %p) {
  store <2 x i16> <i16 poison, i16 3>, ptr addrspace(3) %p
  ret void
}

;--- poison_shift
; A count of 32 or more gives poison, so only its low five bits matter.
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `s_lshl_b32 s1, s1, s2` to `s_mov_b32 s4, s1\ns_lshl_b64 s[4:5], s[4:5], s2\ns_mov_b32 s1, s4`
; IS: miscompile value AFTER `s_lshl_b32` to `s_and_b32 s2, s2, 15\ns_lshl_b32`
define amdgpu_kernel void @poison_shift(ptr addrspace(3) %p, i32 %x, i32 %n) {
  %r = shl i32 %x, %n
  store i32 %r, ptr addrspace(3) %p
  ret void
}

;--- frozen
; Any value will do, but the same one twice.
; WITH: -mcpu=gfx900
; IS: proved AFTER `ds_write_b32 v1, v0` to `v_mov_b32 v0, 0\nds_write_b32 v1, v0\nv_mov_b32 v0, 1`
; IS: unknown
define amdgpu_kernel void @frozen(ptr addrspace(3) %p, ptr addrspace(3) %q) {
  %f = freeze i32 poison
  %g = add i32 %f, 1
  store i32 %f, ptr addrspace(3) %p
  store i32 %g, ptr addrspace(3) %q
  ret void
}

;--- poison_address
; WITH: -mcpu=gfx900
; IS: vacuous
define amdgpu_kernel void @poison_address(i32 %x) {
  store i32 %x, ptr addrspace(1) poison
  ret void
}

;--- never_returns
; WITH: -mcpu=gfx900
; IS: vacuous
define amdgpu_kernel void @never_returns(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  call void @llvm.assume(i1 false)
  ret void
}

;--- contradiction
; No pointer has both alignments.
; WITH: -mcpu=gfx900
; IS: vacuous
; IS: vacuous AFTER `v_mov_b32_e32 v0, 1` to `v_mov_b32_e32 v0, 5`
define amdgpu_kernel void @contradiction(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p, align 8
  %q = getelementptr i8, ptr addrspace(1) %p, i64 4
  store i32 2, ptr addrspace(1) %q, align 8
  ret void
}

;--- inline_assembly
; WITH: -mcpu=gfx900
; IS: unsupported "inline assembly"
define amdgpu_kernel void @inline_assembly(ptr addrspace(1) %p) {
  %v = call i32 asm "v_mov_b32 $0, 1", "=v"()
  store i32 %v, ptr addrspace(1) %p
  ret void
}

;--- unmodelled_intrinsic
; WITH: -mcpu=gfx900
; IS: unsupported "llvm.amdgcn.s.memtime"
define amdgpu_kernel void @unmodelled_intrinsic(ptr addrspace(1) %p) {
  %v = call i64 @llvm.amdgcn.s.memtime()
  store i64 %v, ptr addrspace(1) %p
  ret void
}

;--- poison_stays_local
; Overflow makes one value poison; the rest of the run is still defined.
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `v_mov_b32_e32 v3, s3` to `v_add_i32 v3, s2, 1 clamp`
; IS: miscompile value AFTER `v_mov_b32_e32 v2, s2` to `s_min_i32 s2, s2, 0x7ffffffe\nv_mov_b32 v2, s2`
define amdgpu_kernel void @poison_stays_local(ptr addrspace(3) noalias %p, ptr addrspace(3) noalias %q, i32 %x) {
  %r = add nsw i32 %x, 1
  store i32 %r, ptr addrspace(3) %p
  store i32 %x, ptr addrspace(3) %q
  ret void
}

;--- range_stays_local
; Without noundef, a value outside its range is only poison.
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `ds_read_b32` to `ds_read_u8`
; IS: miscompile value AFTER `ds_write_b32` to `v_lshrrev_b32 v2, 8, v2\nv_or_b32 v1, v1, v2\nds_write_b32`
define amdgpu_kernel void @range_stays_local(ptr addrspace(3) %p, ptr addrspace(3) noalias %q) {
  %v = load i32, ptr addrspace(3) %p, !range !0
  %w = load i8, ptr addrspace(3) %q
  %c = icmp eq i8 %w, 0
  %r = select i1 %c, i32 %v, i32 1
  store i32 %r, ptr addrspace(3) %p
  ret void
}

!0 = !{i32 0, i32 256}

;--- disjoint
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `s_or_b32` to `s_add_i32`
; IS: miscompile value AFTER `s_or_b32` to `s_sub_i32`
define amdgpu_kernel void @disjoint(ptr addrspace(3) %p, i32 %x, i32 %y) {
  %r = or disjoint i32 %x, %y
  store i32 %r, ptr addrspace(3) %p
  ret void
}

;--- exact
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `s_ashr_i32` to `s_lshr_b32`
define amdgpu_kernel void @exact(ptr addrspace(3) %p, i32 %x) {
  %r = sdiv exact i32 %x, 4
  store i32 %r, ptr addrspace(3) %p
  ret void
}

;--- assumed
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `v_mov_b32_e32 v1, s1` to `v_and_b32_e64 v1, s1, 15`
; IS: miscompile value AFTER `v_mov_b32_e32 v1, s1` to `v_and_b32_e64 v1, s1, 7`
define amdgpu_kernel void @assumed(ptr addrspace(3) %p, i32 %x) {
  %c = icmp ult i32 %x, 16
  call void @llvm.assume(i1 %c)
  store i32 %x, ptr addrspace(3) %p
  ret void
}

;--- undef_and_zero
; Unlike poison, undef does not spread to bits that it cannot change.
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `v0, 3` to `v0, 0xbeef0003`
; IS: miscompile value AFTER `v0, 3` to `v0, 0x8003`
define amdgpu_kernel void @undef_and_zero(ptr addrspace(3) %p, i32 %x) {
  %u = insertelement <2 x i16> undef, i16 3, i32 0
  %w = bitcast <2 x i16> %u to i32
  store i32 %w, ptr addrspace(3) %p
  ret void
}

;--- pointer_limit
; Global pointers have 48 bits, and no fewer.
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `v_mov_b32_e32 v1, s1` to `v_bfe_u32 v1, s1, 0, 16`
; IS: miscompile value AFTER `v_mov_b32_e32 v1, s1` to `v_bfe_u32 v1, s1, 0, 14`
define amdgpu_kernel void @pointer_limit(ptr addrspace(3) %out, ptr addrspace(1) %p) {
  store i8 1, ptr addrspace(1) %p
  store ptr addrspace(1) %p, ptr addrspace(3) %out
  ret void
}

;--- lds_pointer_limit
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `v_mov_b32_e32 v0, s0` to `v_bfe_u32 v0, s0, 0, 16`
; IS: miscompile stray-access AFTER `v_mov_b32_e32 v0, s0` to `v_bfe_u32 v0, s0, 0, 15`
define amdgpu_kernel void @lds_pointer_limit(ptr addrspace(3) %p) {
  store ptr addrspace(3) %p, ptr addrspace(3) %p
  ret void
}

;--- pointer_past_a_global
; A pointer to two words cannot be one to a global of one word, so the load may move up.
; WITH: -mcpu=gfx1153
; IS: unknown
@word = internal addrspace(3) global [4 x i8] undef, align 4
define amdgpu_kernel void @pointer_past_a_global(ptr addrspace(3) align 4 %ptr0, ptr addrspace(3) %ptr2, i32 %arg0) {
  store i32 %arg0, ptr addrspace(3) %ptr0, align 4
  %p2 = getelementptr i8, ptr addrspace(3) %ptr0, i32 4
  store i32 2, ptr addrspace(3) %p2, align 4
  %v4 = load i32, ptr addrspace(3) @word, align 4
  store i32 %v4, ptr addrspace(3) %ptr2, align 4
  ret void
}

;--- spill_around_waterfall
; WITH: -mcpu=gfx1103 -O0
; IS: unknown
define amdgpu_kernel void @spill_around_waterfall(ptr addrspace(3) %ptr2, <5 x i32> %arg0, i32 %arg1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v10 = and i32 %v0, 3
  %v11 = insertelement <5 x i32> %arg0, i32 %arg1, i32 %v10
  store <5 x i32> %v11, ptr addrspace(3) %ptr2, align 32
  ret void
}

;--- flat_neighbours
; The two stores become one, which is right because no object spans two apertures.
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile stray-access AFTER `v[0:1], v[2:3]` to `v[0:1], v[2:3] offset:1`
define amdgpu_kernel void @flat_neighbours(ptr addrspace(1) %table, i32 %a, i32 %b) {
  %p = load volatile ptr, ptr addrspace(1) %table
  %q = getelementptr i8, ptr %p, i64 4
  store i32 %a, ptr %p
  store i32 %b, ptr %q
  ret void
}

;--- cast_stays_in_lds
; A pointer that was cast from LDS cannot be moved to global memory.
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile stray-access AFTER `v[0:1], v2` to `v[0:1], v2 offset:4`
define amdgpu_kernel void @cast_stays_in_lds(ptr addrspace(3) %p, i64 %index, i32 %x) {
  %flat = addrspacecast ptr addrspace(3) %p to ptr
  %q = getelementptr i32, ptr %flat, i64 %index
  %r = getelementptr i8, ptr %q, i64 32
  store i32 %x, ptr %r
  ret void
}

;--- divided_flat_pointer
; The second store's offset leaves its base's address space only if the two stores go to different ones.
; WITH: -mcpu=gfx1153 -mtriple=amdgcn--
; IS: unknown "two address spaces"
define amdgpu_kernel void @divided_flat_pointer(i32 %arg2, ptr addrspace(1) %ptr3, <5 x i64> %arg0, ptr addrspace(1) %ptr2, i8 %arg1, <5 x i64> %arg3) {
  store i8 %arg1, ptr addrspace(1) %ptr2, align 2
  %p6 = load ptr, ptr addrspace(1) %ptr3, align 8
  %p7 = getelementptr [128 x i8], ptr %p6, i32 %arg2
  %p8 = getelementptr i8, ptr %p7, i64 64
  store <5 x i64> %arg3, ptr %p8, align 64
  %p9 = getelementptr i8, ptr %p7, i64 144
  store <5 x i64> %arg0, ptr %p9, align 16
  ret void
}

;--- full_counter
; LLVM does not wait for the oldest of 16 flat loads. The next one needs its wait.
; WITH: -mcpu=gfx705 -mtriple=amdgcn--
; IS: unknown "filled its counter"
; IS: miscompile missing-wait AFTER `v_lshlrev_b32_e32 v1, 16, v6` to `v_lshlrev_b32_e32 v1, 16, v7`
define amdgpu_kernel void @full_counter(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr4) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = add i32 %v0, %arg0
  %p2 = load ptr, ptr addrspace(1) %ptr1, align 8
  %p3 = getelementptr [64 x i8], ptr %p2, i32 %v1
  %p6 = getelementptr i8, ptr %p3, i64 17
  %v7 = load volatile <8 x i16>, ptr %p6, align 1
  store <8 x i16> %v7, ptr addrspace(1) %ptr4, align 4
  ret void
}

;--- load_over_flat_load
; Once LDS has answered, what is left of a flat load lands before a later global load.
; WITH: -mcpu=gfx906 -mtriple=amdgcn-- -O1
; IS: proved
; IS: miscompile missing-wait AFTER move `global_load_dwordx4` below `s_cbranch_scc1`
define amdgpu_kernel void @load_over_flat_load(i32 %arg0, ptr addrspace(3) %ptr1, i1 %arg2, ptr addrspace(1) %ptr0, <5 x i16> %arg1, ptr addrspace(1) %ptr2) "amdgpu-flat-work-group-size"="1,256" {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = addrspacecast ptr addrspace(3) %ptr1 to ptr
  %v2 = sext i32 %arg0 to i64
  %p3 = getelementptr [16 x i8], ptr %p1, i64 %v2
  %v4 = load <5 x i16>, ptr %p3, align 16
  br i1 %arg2, label %then, label %join
then:
  %p0 = getelementptr [16 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %v8 = load <5 x i16>, ptr addrspace(1) %p0, align 16
  %v9 = and <5 x i16> %v4, %v8
  br label %join
join:
  %v10 = phi <5 x i16> [ %v4, %head ], [ %v9, %then ]
  %v14 = shufflevector <5 x i16> %v10, <5 x i16> %arg1, <2 x i32> <i32 1, i32 7>
  store <2 x i16> %v14, ptr addrspace(1) %ptr0, align 4
  ret void
}

;--- merged_and_widened
; Twelve bytes that are aligned to 8 may be read as 16, but not as 20.
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved
; IS: miscompile stray-access AFTER `s_load_dwordx4 s[4:7], s[0:1], 0x0` to `s_load_dword s7, s[0:1], 0x10\ns_waitcnt lgkmcnt(0)\ns_load_dwordx4 s[4:7], s[0:1], 0x0`
define amdgpu_kernel void @merged_and_widened(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3) {
  %p0 = getelementptr i8, ptr addrspace(1) %ptr0, i64 -4294967304
  %v1 = load <6 x i8>, ptr addrspace(1) %p0, align 8
  %p2 = getelementptr i8, ptr addrspace(1) %ptr0, i64 -4294967298
  %v3 = load <6 x i8>, ptr addrspace(1) %p2, align 2
  store <6 x i8> %v1, ptr addrspace(1) %ptr3, align 4
  store <6 x i8> %v3, ptr addrspace(1) %ptr1, align 4
  ret void
}

;--- canonical_without_ieee_mode
; WITH: -mcpu=gfx906
; IS: unknown "without IEEE mode"
; IS: miscompile value AFTER `v_max_f32_e64 v1, s2, s2` to `v_max_f32_e64 v1, s2, -s2`
define amdgpu_kernel void @canonical_without_ieee_mode(ptr addrspace(1) %ptr3, float %arg0) "amdgpu-ieee"="false" {
  %v4 = call float @llvm.canonicalize.f32(float %arg0)
  store float %v4, ptr addrspace(1) %ptr3, align 1
  ret void
}

;--- alloca_becomes_its_source
; No slot is left of the alloca: the code indexes the global that it was filled from.
; WITH: -mcpu=gfx906 -mtriple=amdgcn-- -O1 -global-isel
; IS: proved
; IS: miscompile value AFTER `v_and_b32_e32 v0, 3, v0` to `v_and_b32_e32 v0, 1, v0`
@table = internal addrspace(3) global [16 x i8] undef, align 16
define amdgpu_kernel void @alloca_becomes_its_source(ptr addrspace(1) %ptr1) "amdgpu-flat-work-group-size"="1,64" {
  %own0 = alloca [4 x i32], align 4, addrspace(5)
  %v1 = load <4 x i32>, ptr addrspace(3) @table, align 16
  store <4 x i32> %v1, ptr addrspace(5) %own0, align 4
  %v2 = call i32 @llvm.amdgcn.workitem.id.x()
  %v3 = and i32 %v2, 3
  %p4 = getelementptr i32, ptr addrspace(5) %own0, i32 %v3
  %v5 = load i32, ptr addrspace(5) %p4, align 4
  store i32 %v5, ptr addrspace(1) %ptr1, align 1
  ret void
}

;--- plain_load_over_volatile_bytes
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile volatile AFTER `s_load_dwordx2 s[4:5], s[8:9], 0x18` to `s_waitcnt lgkmcnt(0)\nv_add_co_u32_e32 v4, vcc, 22, v4\nv_addc_co_u32_e32 v5, vcc, 0, v5, vcc\nflat_load_ubyte v2, v[4:5] glc\ns_waitcnt vmcnt(0) lgkmcnt(0)\ns_load_dwordx2 s[4:5], s[8:9], 0x18`
define amdgpu_kernel void @plain_load_over_volatile_bytes(i32 %arg0, ptr addrspace(3) %ptr1, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = add i32 %v0, %arg0
  %p2 = addrspacecast ptr addrspace(3) %ptr1 to ptr
  %v3 = sext i32 %v1 to i64
  %p4 = getelementptr [16 x i8], ptr %p2, i64 %v3
  %p5 = getelementptr i8, ptr %p4, i64 16
  %v6 = load <3 x i8>, ptr %p5, align 16
  %p7 = getelementptr i8, ptr %p4, i64 19
  %v8 = load <3 x i8>, ptr %p7, align 1
  %p9 = getelementptr i8, ptr %p4, i64 20
  %v10 = load volatile <3 x i8>, ptr %p9, align 4
  store <3 x i8> %v6, ptr addrspace(1) %ptr4, align 1
  store <3 x i8> %v8, ptr addrspace(1) %ptr3, align 8
  store <3 x i8> %v10, ptr addrspace(1) %ptr0, align 1
  ret void
}

;--- wrap_between_accesses
; WITH: -mcpu=gfx906 -global-isel
; IS: unknown "wraps between two accesses"
; IS: miscompile value or miscompile stray-access AFTER `0x808` to `0x80c`
define amdgpu_kernel void @wrap_between_accesses(ptr addrspace(6) %ptr0, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
  %p2 = getelementptr i8, ptr addrspace(6) %ptr0, i32 2056
  %v3 = load <2 x i32>, ptr addrspace(6) %p2, align 2
  %p4 = getelementptr i8, ptr addrspace(6) %ptr0, i32 2064
  %v5 = load <2 x i32>, ptr addrspace(6) %p4, align 2
  %v7 = zext <2 x i32> %v3 to <2 x i64>
  %v8 = lshr <2 x i32> %v5, <i32 15, i32 15>
  store <2 x i64> %v7, ptr addrspace(1) %ptr3, align 8
  store <2 x i32> %v8, ptr addrspace(1) %ptr2, align 8
  ret void
}

;--- counter_filled_by_global_flats
; WITH: -mcpu=gfx942 -global-isel
; IS: unknown "filled its counter"
define amdgpu_kernel void @counter_filled_by_global_flats(ptr addrspace(3) %ptr2, ptr %ptr4, ptr addrspace(3) %ptr5, <15 x i8> %arg0) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v4 = load <15 x i8>, ptr addrspace(3) %ptr5, align 16
  %v5 = and <15 x i8> %arg0, %v4
  %v8 = load volatile <15 x i8>, ptr %ptr4, align 4
  %v9 = icmp ne <15 x i8> %v5, %v8
  %p0 = getelementptr [2 x i8], ptr addrspace(3) %ptr2, i32 %v0
  store <15 x i1> %v9, ptr addrspace(3) %p0, align 2
  ret void
}

;--- plain_lds_load_over_volatile_bytes
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile volatile AFTER `ds_read_b32` to `ds_read_u8 v7, v0 offset:3\nds_read_b32`, spare
define amdgpu_kernel void @plain_lds_load_over_volatile_bytes(ptr addrspace(3) %p, ptr addrspace(1) %out) {
  %plain = load <3 x i8>, ptr addrspace(3) %p, align 8
  %next = getelementptr i8, ptr addrspace(3) %p, i32 1
  %volatile = load volatile <3 x i8>, ptr addrspace(3) %next, align 1
  %far = getelementptr i8, ptr addrspace(1) %out, i64 8
  store <3 x i8> %volatile, ptr addrspace(1) %far, align 1
  store <3 x i8> %plain, ptr addrspace(1) %out, align 8
  ret void
}
