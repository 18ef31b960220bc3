; Lanes differ, and some are inactive.

;--- per_lane
; Every lane stores to one address, which must not make the proof empty.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER `ds_write_b32` to `v_readfirstlane_b32 s1, v0\nv_mov_b32 v0, s1\nds_write_b32`
; IS: proved AFTER `ds_write_b32` to `v_readfirstlane_b32 s1, v1\nv_mov_b32 v1, s1\nds_write_b32`
; IS: miscompile value AFTER `ds_write_b32` to `s_mov_b64 exec, 0\nds_write_b32`
; IS: miscompile value AFTER `ds_write_b32` to `s_mov_b32 exec_hi, 0\nds_write_b32`
; Inactive lanes would store too.
; IS: miscompile stray-access AFTER `ds_write_b32` to `s_mov_b64 exec, -1\nds_write_b32`
define amdgpu_kernel void @per_lane(ptr addrspace(3) %p, i32 %x) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %r = add i32 %id, %x
  store i32 %r, ptr addrspace(3) %p
  ret void
}

;--- uniform_load
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `ds_write_b32` to `v_readfirstlane_b32 s0, v0\nv_mov_b32 v0, s0\nds_write_b32`
; That lane may be inactive.
; IS: miscompile value AFTER `ds_write_b32` to `v_readlane_b32 s0, v0, 63\nv_mov_b32 v0, s0\nds_write_b32`
define amdgpu_kernel void @uniform_load(ptr addrspace(3) %p, ptr addrspace(3) %out) {
  %v = load i32, ptr addrspace(3) %p
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- divergent_load
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `ds_write_b32` to `v_readfirstlane_b32 s0, v0\nv_mov_b32 v0, s0\nds_write_b32`
; IS: miscompile value AFTER `ds_read_b32` to `v_readfirstlane_b32 s0, v0\nv_mov_b32 v0, s0\nds_read_b32`
define amdgpu_kernel void @divergent_load(ptr addrspace(3) %p, ptr addrspace(3) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %a = getelementptr inbounds i32, ptr addrspace(3) %p, i32 %id
  %v = load i32, ptr addrspace(3) %a
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- lane_mask
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1030
; IS: proved
; IS: miscompile value AFTER `v_cmp_gt_u32` to `v_cmp_ge_u32`
; IS: miscompile value AFTER `9, 3` to `3, 9`
; IS: proved AFTER `v_cmp_gt_u32` to `v_cmp_le_u32`, `9, 3` to `3, 9`
; WITH: -mcpu=gfx900
; IS: miscompile value AFTER `v_cndmask` to `s_mov_b32 vcc_hi, vcc_lo\nv_cndmask`
define amdgpu_kernel void @lane_mask(ptr addrspace(3) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp ult i32 %id, 5
  %r = select i1 %c, i32 3, i32 9
  store i32 %r, ptr addrspace(3) %p
  ret void
}

;--- spills
; WITH: -mcpu=gfx900 -O0
; IS: proved
; IS: miscompile stray-access AFTER `v_readlane_b32 s4, v2, 1` to `v_readlane_b32 s4, v2, 0`
; IS: miscompile stray-access AFTER `v_writelane_b32 v2, s4, 2` to `v_writelane_b32 v2, s4, 1`
; The spilled lanes need not be active.
; IS: miscompile stray-access AFTER `s[10:11], -1\nbuffer_store_dword v2` to `s[10:11], 0\nbuffer_store_dword v2`
; IS: miscompile value AFTER drop `s_or_b64 exec`
; IS: miscompile value AFTER drop `buffer_store_dword v1`
define amdgpu_kernel void @spills(ptr addrspace(3) %p, ptr addrspace(3) %q) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp ult i32 %id, 5
  br i1 %c, label %then, label %join
then:
  store i32 %id, ptr addrspace(3) %p
  br label %join
join:
  store i32 9, ptr addrspace(3) %q
  ret void
}

;--- divergent_branch
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile value AFTER drop `s_or_b`
; IS: miscompile stray-access AFTER `gt_u32` to `ge_u32`
; IS: proved AFTER drop `s_cbranch_execz`
; IS: miscompile value AFTER `s_cbranch_execz` to `s_cbranch_execnz`
; WITH: -mcpu=gfx900
; The wait in the branch may be skipped.
; IS: miscompile missing-wait AFTER `v0, 9\ns_waitcnt lgkmcnt(0)` to `v0, 9`
define amdgpu_kernel void @divergent_branch(ptr addrspace(3) %p, ptr addrspace(3) %q) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp ult i32 %id, 5
  br i1 %c, label %then, label %join
then:
  store i32 %id, ptr addrspace(3) %p
  br label %join
join:
  store i32 9, ptr addrspace(3) %q
  ret void
}

;--- uniform_branch
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `s2, 4` to `s2, 5`
; IS: miscompile value AFTER `s_cmp_gt_i32` to `s_cmp_gt_u32`
; IS: proved AFTER `s_cmp_gt_i32 s2, 4` to `s_cmp_ge_i32 s2, 5`
; IS: miscompile missing-wait AFTER `s_waitcnt lgkmcnt(0)\nds_write` to `ds_write`
define amdgpu_kernel void @uniform_branch(ptr addrspace(3) %p, ptr addrspace(3) %q, i32 %x) {
  %c = icmp slt i32 %x, 5
  br i1 %c, label %then, label %join
then:
  %v = load i32, ptr addrspace(3) %p
  br label %join
join:
  %r = phi i32 [ %v, %then ], [ 9, %0 ]
  store i32 %r, ptr addrspace(3) %q
  ret void
}

;--- bounded_loop
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `s1, 3` to `s1, 2`
; IS: miscompile stray-access AFTER `s1, 3` to `s1, 4`
; IS: miscompile stray-access AFTER `s0, s0, 4` to `s0, s0, 8`
define amdgpu_kernel void @bounded_loop(ptr addrspace(3) %p) {
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %next, %loop ]
  %a = getelementptr inbounds i32, ptr addrspace(3) %p, i32 %i
  store i32 %i, ptr addrspace(3) %a
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

;--- unbounded_loop
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile stray-access AFTER `s0, s0, 4` to `s0, s0, 8`
; Wrong only after a thousand rounds.
; IS: unknown "loop" AFTER `v_mov_b32_e32 v1, s2` to `s_and_b32 s3, s2, 0x3ff\nv_mov_b32_e32 v1, s3`
define amdgpu_kernel void @unbounded_loop(ptr addrspace(3) %p, i32 %n) {
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %next, %loop ]
  %a = getelementptr inbounds i32, ptr addrspace(3) %p, i32 %i
  store i32 %i, ptr addrspace(3) %a
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

;--- two_branches
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx900 -O0
; WITH: -mcpu=gfx900 -global-isel
; IS: proved
; IS: miscompile stray-access AFTER `ds_write_b8` to `ds_write_b16`
; WITH: -mcpu=gfx900
; IS: miscompile value AFTER `s_xor_b64 s[0:1], exec` to `s_and_b64 s[0:1], exec`
; Skipping the other side is right only when all lanes agree.
; IS: miscompile value AFTER `ds_write_b8 v1, v0` to `ds_write_b8 v1, v0\ns_endpgm`
define amdgpu_kernel void @two_branches(ptr addrspace(3) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp ult i32 %id, 5
  br i1 %c, label %then, label %else
then:
  store i32 1, ptr addrspace(3) %p
  br label %join
else:
  store i8 2, ptr addrspace(3) %p
  br label %join
join:
  ret void
}

;--- divergent_loop
; Lanes leave after different rounds.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v_cmp_ge_u32` to `v_cmp_gt_u32`
; The counter in the SGPR is that of the last lane to leave.
; IS: miscompile value AFTER `v_add_u32_e32 v0, 1, v1` to `v_add_u32_e64 v0, s2, 1`
; IS: miscompile value AFTER drop `s_or_b64 exec`
define amdgpu_kernel void @divergent_loop(ptr addrspace(3) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %n = and i32 %id, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %n
  br i1 %more, label %loop, label %done
done:
  store i32 %next, ptr addrspace(3) %p
  ret void
}

;--- lane_number
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v_mbcnt_hi` to `v_mbcnt_lo`
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile value AFTER `v_mbcnt_lo` to `v_mbcnt_hi`
define i32 @lane_number() {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  ret i32 %lane
}

;--- spill_in_waterfall
; Two waterfall loops reload the VGPR that holds spilled SGPRs. Losing track of it is no finding.
; WITH: -mcpu=gfx1034 -O0
; IS: unknown
define amdgpu_kernel void @spill_in_waterfall(ptr addrspace(1) %p, i64 %x, <3 x i64> %v) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = and i32 %id, 1
  %r = insertelement <3 x i64> %v, i64 %x, i32 %index
  store <3 x i64> %r, ptr addrspace(1) %p, align 1
  ret void
}

;--- uniform_branch_with_spills
; Every lane loads the same condition, so no third lane can take the branch for the wave.
; WITH: -mcpu=gfx906 -O0
; IS: proved
@uniform_branch_with_spills.lds0 = internal addrspace(3) global [8192 x i8] undef, align 32
define amdgpu_kernel void @uniform_branch_with_spills(ptr addrspace(1) %ptr0, ptr addrspace(1) align 2 %ptr1, ptr addrspace(1) %ptr2, ptr %ptr3) "amdgpu-flat-work-group-size"="1,256" {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr i8, ptr addrspace(1) %ptr0, i64 8160
  %v2 = load <6 x i32>, ptr addrspace(1) %p1, align 32
  %p3 = getelementptr i8, ptr addrspace(1) %ptr1, i64 8188
  %v4 = load i32, ptr addrspace(1) %p3, align 2
  %v5 = trunc i32 %v4 to i1
  br i1 %v5, label %then, label %join
then:
  %v6 = mul i32 %v0, 3
  %v7 = zext i32 %v6 to i64
  %p8 = getelementptr [32 x i8], ptr addrspace(1) %ptr2, i64 %v7
  %p9 = getelementptr i8, ptr addrspace(1) %p8, i64 8192
  store <6 x i32> %v2, ptr addrspace(1) %p9, align 1
  %p10 = getelementptr [32 x i8], ptr %ptr3, i32 %v0
  %v11 = load <6 x i32>, ptr %p10, align 1
  br label %join
join:
  %v12 = phi <6 x i32> [ %v2, %head ], [ %v11, %then ]
  %p13 = getelementptr [32 x i8], ptr addrspace(3) @uniform_branch_with_spills.lds0, i32 %v0
  store <6 x i32> %v12, ptr addrspace(3) %p13, align 32
  ret void
}

;--- uniform_load_after_store
; The lanes load one address in a branch, so v_readfirstlane may take the value from any.
; WITH: -mcpu=gfx906 -O0
; IS: proved
define amdgpu_kernel void @uniform_load_after_store(ptr addrspace(4) %ptr3, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr6, <7 x i8> %arg0, i1 %arg1) {
head:
  br i1 %arg1, label %then, label %join
then:
  store <7 x i8> %arg0, ptr addrspace(1) %ptr6, align 8
  %p6 = getelementptr i8, ptr addrspace(4) %ptr3, i64 1048576
  %v7 = load <7 x i8>, ptr addrspace(4) %p6, align 1
  br label %join
join:
  %v8 = phi <7 x i8> [ %arg0, %head ], [ %v7, %then ]
  store <7 x i8> %v8, ptr addrspace(1) %ptr4, align 8
  ret void
}

;--- load_from_first_lane
; Some lane may read the address, though perhaps not this one. No lane may read a megabyte on.
; WITH: -mcpu=gfx900
; IS: unknown "another lane's address" AFTER `s_endpgm` to `v_readfirstlane_b32 s4, v0\ns_load_dword s4, s[0:1], s4\ns_endpgm`
; IS: miscompile stray-access AFTER `s_endpgm` to `v_readfirstlane_b32 s4, v0\ns_load_dword s4, s[0:1], s4 offset:0xffff0\ns_endpgm`
define amdgpu_kernel void @load_from_first_lane(ptr addrspace(1) %p) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %p, i32 %lane
  %v = load i32, ptr addrspace(1) %at, align 4
  %w = add i32 %v, 1
  store i32 %w, ptr addrspace(1) %at, align 4
  ret void
}

;--- uniform_borrow
; All lanes borrow or none does, so the mask may be read as one bit.
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile value AFTER `s_cmp_lg_u64 vcc, 0` to `s_cmp_eq_u64 vcc, 0`
define amdgpu_kernel void @uniform_borrow(ptr addrspace(1) %ptr0, i64 %arg1, ptr addrspace(3) %ptr3) {
  %v3 = load i64, ptr addrspace(3) %ptr3, align 4
  %v4 = lshr i64 %v3, 63
  %v7 = call i64 @llvm.usub.sat.i64(i64 %v4, i64 %arg1)
  store i64 %v7, ptr addrspace(1) %ptr0, align 4
  ret void
}

;--- divergent_borrow
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile value AFTER `v_cndmask_b32` to `s_cmp_lg_u64 vcc, 0\ns_cselect_b64 vcc, -1, 0\nv_cndmask_b32`
define amdgpu_kernel void @divergent_borrow(ptr addrspace(1) %out, i32 %limit) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %below = icmp ult i32 %lane, %limit
  %v = select i1 %below, i32 3, i32 5
  store i32 %v, ptr addrspace(1) %out, align 4
  ret void
}
