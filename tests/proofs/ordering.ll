; What fences, barriers and atomics need of waits, caches and the place of each access.

;--- publish
; WITH: -mcpu=gfx700
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx90a
; WITH: -mcpu=gfx942
; IS: proved
; IS: miscompile ordering "is still" AFTER `s_waitcnt vmcnt(0)\n` to `s_nop 0\n`
; WITH: -mcpu=gfx1030
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile ordering "vscnt(0) is missing" AFTER drop `s_waitcnt_vscnt`
; WITH: -mcpu=gfx90a
; WITH: -mcpu=gfx942
; IS: miscompile ordering "does not write back" AFTER drop `buffer_wbl2`
; IS: miscompile ordering "does not write back" AFTER move `buffer_wbl2` above `global_store_dword`
; IS: miscompile ordering "write-back is not waited for" AFTER `buffer_wbl2` to `s_waitcnt 0\nbuffer_wbl2`, `s_waitcnt vmcnt(0)\n` to `s_nop 0\n`
; WITH: -mcpu=gfx942
; IS: miscompile ordering "does not write back" AFTER `buffer_wbl2 sc0 sc1` to `buffer_wbl2 sc1`
; IS: miscompile ordering "cache bit" AFTER `off sc0 sc1` to `off sc1`
; WITH: -mcpu=gfx1201
; IS: proved
; IS: miscompile ordering "does not write back" AFTER drop `global_wb`
; IS: miscompile ordering "cache bit" AFTER `off scope:SCOPE_SYS` to `off scope:SCOPE_DEV`
define void @publish(ptr addrspace(1) %data, ptr addrspace(1) %flag, i32 %x) {
  store i32 %x, ptr addrspace(1) %data
  store atomic i32 %x, ptr addrspace(1) %flag release, align 4
  ret void
}

;--- consume
; WITH: -mcpu=gfx803
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile ordering "stale data" AFTER drop `buffer_wbinvl1`
; IS: miscompile ordering "stale data" AFTER move `buffer_wbinvl1` above `glc`
; IS: miscompile ordering "cache bit" AFTER ` glc` to ` slc`
; WITH: -mcpu=gfx942
; IS: proved
; IS: miscompile ordering "stale data from L2" AFTER `buffer_inv sc1` to `buffer_inv sc0`
; WITH: -mcpu=gfx1030
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile ordering "stale data from GL1" AFTER drop `buffer_gl1_inv`
; IS: miscompile ordering "compute unit" AFTER move `buffer_gl1_inv` below `buffer_gl0_inv`
; WITH: -mcpu=gfx1030
; IS: miscompile ordering "GL1" AFTER ` glc dlc` to ` glc`
; WITH: -mcpu=gfx1201
; IS: proved
; IS: miscompile ordering "stale data" AFTER `global_inv scope:SCOPE_DEV` to `global_inv scope:SCOPE_SE`
define i32 @consume(ptr addrspace(1) %flag, ptr addrspace(1) %data) {
  %seen = load atomic i32, ptr addrspace(1) %flag syncscope("agent") acquire, align 4
  %v = load i32, ptr addrspace(1) %data
  %r = sub i32 %v, %seen
  ret i32 %r
}

;--- fences_alone
; A caller may have accesses pending, and may go on to an atomic one.
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile ordering "caller" AFTER drop `s_waitcnt_vscnt`
; IS: miscompile ordering "caller" AFTER drop `buffer_gl0_inv`
; LLVM 22 drops the wait after the write-back.
; WITH: -mcpu=gfx942
; IS: miscompile ordering "write-back is not waited for"
; IS: proved AFTER `buffer_inv` to `s_waitcnt vmcnt(0)\nbuffer_inv`
; IS: miscompile ordering "does not write back" AFTER drop `buffer_wbl2`
define void @fences_alone() {
  fence syncscope("agent") acq_rel
  ret void
}

;--- in_group
; Waves on one compute unit share its cache and its order. The mode decides whether a group's do.
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1030 -mattr=+cumode
; IS: proved
; WITH: -mcpu=gfx942 -mattr=+tgsplit
; IS: proved
; IS: miscompile ordering "stale data" AFTER drop `buffer_inv`
; WITH: -mcpu=gfx1030
; IS: proved
; IS: miscompile ordering "stale data" AFTER drop `buffer_gl0_inv`
; IS: miscompile ordering "still pending" AFTER drop `s_waitcnt_vscnt`
; WITH: -mcpu=gfx1030 -mattr=+cumode
; IS: unknown "still pending" AFTER drop `s_waitcnt_vscnt`
define i32 @in_group(ptr addrspace(1) %mine, ptr addrspace(1) %other, i32 %x) {
  store i32 %x, ptr addrspace(1) %mine
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v = load i32, ptr addrspace(1) %other
  ret i32 %v
}

;--- exchange
; Others see what was stored before a barrier, and what is loaded after it is theirs.
; WITH: -mcpu=gfx942 -mtriple=amdgcn--
; IS: proved
; IS: proved AFTER code
; IS: miscompile ordering "still pending" AFTER code, drop `s_waitcnt lgkmcnt(0)`
; IS: miscompile ordering "at a barrier" AFTER code, `s_waitcnt lgkmcnt(0)` to `ds_write_b32 v0, v0\ns_waitcnt lgkmcnt(0)`, `s_barrier` to `s_barrier\nds_write_b32 v0, v1`
; IS: miscompile ordering "other lanes write" AFTER code, drop `ds_read_b32`
; IS: miscompile ordering "other lanes write" AFTER code, move `ds_read_b32` below `ds_write_b32 v0, v1`
; IS: miscompile ordering "at a barrier" AFTER code, drop `ds_write_b32 v0, v1`, drop `ds_read_b32`
; CODE: ds_write_b32 v0, v1
; CODE: s_waitcnt lgkmcnt(0)
; CODE: s_barrier
; CODE: ds_read_b32 v1, v0
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_not_b32 v1, v1
; CODE: ds_write_b32 v0, v1
define amdgpu_cs void @exchange(ptr addrspace(3) %p, i32 %x) "amdgpu-flat-work-group-size"="1,256" {
  store i32 %x, ptr addrspace(3) %p
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v = load i32, ptr addrspace(3) %p
  %w = xor i32 %v, -1
  store i32 %w, ptr addrspace(3) %p
  ret void
}

;--- split_barrier
; WITH: -mcpu=gfx1201
; IS: proved
; IS: miscompile ordering "signal" AFTER drop `s_barrier_signal`
; IS: miscompile ordering "out of order" AFTER move `s_barrier_wait` above `s_barrier_signal`
; IS: unsupported "other than the work-group's" AFTER `s_barrier_signal -1` to `s_barrier_signal -2`
define void @split_barrier() {
  call void @llvm.amdgcn.s.barrier()
  ret void
}

;--- one_wave
; Its barrier has no instruction, and values pass through it all the same.
; WITH: -mcpu=gfx900
; IS: proved
; IS: unknown "needs no instruction" AFTER `ds_read_b32 v0, v0` to `v_mov_b32 v0, v1`
define i32 @one_wave(ptr addrspace(3) %p, i32 %x) "amdgpu-flat-work-group-size"="1,64" {
  store i32 %x, ptr addrspace(3) %p
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v = load i32, ptr addrspace(3) %p
  ret i32 %v
}

;--- only_lds
; Metadata keeps a fence to one address space.
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile ordering "LDS store" AFTER `s_waitcnt lgkmcnt(0)\ns_barrier` to `s_barrier`
define void @only_lds(ptr addrspace(1) %g, ptr addrspace(3) %l, i32 %x) {
  store i32 %x, ptr addrspace(1) %g
  store i32 %x, ptr addrspace(3) %l
  fence syncscope("workgroup") release, !mmra !0
  call void @llvm.amdgcn.s.barrier()
  ret void
}
!0 = !{!"amdgpu-synchronize-as", !"local"}

;--- sequential
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile ordering "still pending" AFTER `v[0:1], v4, off\ns_waitcnt_vscnt null, 0x0` to `v[0:1], v4, off`
define i32 @sequential(ptr addrspace(1) %p, ptr addrspace(1) %q, i32 %x) {
  store atomic i32 %x, ptr addrspace(1) %p syncscope("agent") seq_cst, align 4
  %v = load atomic i32, ptr addrspace(1) %q syncscope("agent") seq_cst, align 4
  ret i32 %v
}

;--- read_twice
; Two atomic loads of one address can differ.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile ordering AFTER `v_sub_u32_e32 v0, ` to `v_mov_b32 v0, 0\nv_sub_u32_e32 v9, `
define i32 @read_twice(ptr addrspace(3) %p) {
  %a = load atomic i32, ptr addrspace(3) %p monotonic, align 4
  %b = load atomic i32, ptr addrspace(3) %p monotonic, align 4
  %r = sub i32 %a, %b
  ret i32 %r
}

;--- scalar_after_acquire
; No acquire invalidates the scalar cache.
; WITH: -mcpu=gfx942 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile ordering "scalar cache" AFTER code, `global_load_dword v1, v2, s[2:3]` to `s_load_dword s4, s[2:3], 0x0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v1, s4`
; CODE: v_mov_b32 v2, 0
; CODE: global_load_dword v3, v2, s[0:1] sc1
; CODE: s_waitcnt vmcnt(0)
; CODE: buffer_inv sc1
; CODE: global_load_dword v1, v2, s[2:3]
; CODE: s_waitcnt vmcnt(0)
; CODE: ds_write_b32 v0, v1
define amdgpu_cs void @scalar_after_acquire(ptr addrspace(1) inreg %flag, ptr addrspace(1) inreg %data, ptr addrspace(3) %out) {
  %seen = load atomic i32, ptr addrspace(1) %flag syncscope("agent") acquire, align 4
  %v = load i32, ptr addrspace(1) %data
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- needs_less
; Private memory needs no atomic instruction, unordered accesses merge, and an atomic access takes
; its cache bits from its scope.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1201
; IS: proved
define i32 @needs_less(ptr addrspace(5) %own, ptr addrspace(1) %p, ptr addrspace(1) %q, i32 %x) {
  %a = atomicrmw add ptr addrspace(5) %own, i32 %x seq_cst
  store atomic i32 %a, ptr addrspace(1) %p unordered, align 4
  %b = load atomic i32, ptr addrspace(1) %p unordered, align 4
  %c = load atomic volatile i32, ptr addrspace(1) %q syncscope("wavefront") monotonic, align 4
  %r = xor i32 %b, %c
  ret i32 %r
}

;--- volatile_pair
; WITH: -mcpu=gfx1100
; IS: proved
; IS: unknown "a volatile access overtakes" AFTER drop `s_waitcnt_vscnt`
define void @volatile_pair(ptr addrspace(1) %p, ptr addrspace(1) %q, i32 %x) {
  store volatile i32 %x, ptr addrspace(1) %p
  store volatile i32 %x, ptr addrspace(1) %q
  ret void
}

;--- staged
; A load into LDS is covered by the vector counter, and each lane's dword has its own place.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1030
; IS: proved
; IS: miscompile missing-wait "load into LDS" AFTER drop `s_waitcnt vmcnt(0)`
; IS: miscompile stray-access or miscompile value AFTER `offset:16` to `offset:20`
@tile = internal addrspace(3) global [128 x i32] poison, align 4
define amdgpu_kernel void @staged(ptr addrspace(1) %in, ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="1,32" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %id
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) @tile, i32 4, i32 16, i32 0)
  %at = getelementptr i32, ptr addrspace(3) @tile, i32 %id
  %v = load i32, ptr addrspace(3) %at
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- staged_apart
; A group of 32 fills only the first 128 bytes, so the read may go first. Only a lane from 32 on would tell.
; WITH: -mcpu=gfx942
; IS: proved or unknown
@tile = internal addrspace(3) global [128 x i32] poison, align 16
define amdgpu_kernel void @staged_apart(ptr addrspace(1) %in, ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="1,32" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %id
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) @tile, i32 1, i32 0, i32 0)
  %past = add i32 %id, 32
  %at = getelementptr i32, ptr addrspace(3) @tile, i32 %past
  %v = load i32, ptr addrspace(3) %at
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- reloaded
; LLVM 22 merges the two loads across the acquire, when it vectorizes loads.
; WITH: -mcpu=gfx900
; IS: miscompile ordering
; WITH: -mcpu=gfx900 -amdgpu-load-store-vectorizer=0
; IS: proved
define i32 @reloaded(ptr addrspace(1) %flag, ptr addrspace(1) %data) {
  %before = load i32, ptr addrspace(1) %data
  %seen = load atomic i32, ptr addrspace(1) %flag acquire, align 4
  %next = getelementptr i32, ptr addrspace(1) %data, i32 1
  %after = load i32, ptr addrspace(1) %next
  %change = sub i32 %after, %before
  %r = xor i32 %change, %seen
  ret i32 %r
}

;--- first_lane
; In its branch the IR's addresses are constants, and the code's are not.
; WITH: -mcpu=gfx900
; IS: proved
; WITH: -mcpu=gfx1030
; IS: proved
; IS: miscompile ordering "a release does not wait" AFTER drop `s_waitcnt_vscnt`
define amdgpu_kernel void @first_lane(ptr addrspace(1) %data, ptr addrspace(1) %flags) "amdgpu-flat-work-group-size"="1,64" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %data, i32 %id
  %flag = getelementptr i32, ptr addrspace(1) %flags, i32 %id
  %first = icmp eq i32 %id, 0
  br i1 %first, label %send, label %other
send:
  store i32 %id, ptr addrspace(1) %own
  store atomic i32 1, ptr addrspace(1) %flag syncscope("agent") release, align 4
  ret void
other:
  %seen = load atomic i32, ptr addrspace(1) %flag syncscope("agent") monotonic, align 4
  ret void
}

;--- other_space
; A one-as acquire of global memory does not order LDS, so one load of it may stand for both.
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: unknown "may cross" AFTER code
; CODE: ds_read_b32 v3, v2
; CODE: global_load_dword v4, v[0:1], off glc dlc
; CODE: s_waitcnt vmcnt(0) lgkmcnt(0)
; CODE: buffer_gl1_inv
; CODE: buffer_gl0_inv
; CODE: ds_write_b32 v2, v3 offset:4
define amdgpu_cs void @other_space(ptr addrspace(1) %flag, ptr addrspace(3) %data) {
  %seen = load atomic i32, ptr addrspace(1) %flag syncscope("agent-one-as") acquire, align 4
  %value = load i32, ptr addrspace(3) %data
  %next = getelementptr i32, ptr addrspace(3) %data, i32 1
  store i32 %value, ptr addrspace(3) %next
  ret void
}

;--- one_of_two_loads_moves
; A monotonic load acquires nothing, so the load before it may stand for the first one after it.
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: proved AFTER code
; CODE: global_load_dword v5, v[0:1], off
; CODE: s_waitcnt vmcnt(0)
; CODE: ds_read_b32 v6, v2
; CODE: s_waitcnt lgkmcnt(0)
; CODE: global_store_dword v[3:4], v5, off
; CODE: global_load_dword v6, v[0:1], off
; CODE: s_waitcnt vmcnt(0)
; CODE: v_add_nc_u32_e32 v5, v5, v6
; CODE: global_store_dword v[3:4], v5, off
define amdgpu_cs void @one_of_two_loads_moves(ptr addrspace(1) %in, ptr addrspace(3) %flag, ptr addrspace(1) %out) {
  %before = load i32, ptr addrspace(1) %in
  %seen = load atomic i32, ptr addrspace(3) %flag monotonic, align 4
  %first = load i32, ptr addrspace(1) %in
  store i32 %before, ptr addrspace(1) %out
  %second = load i32, ptr addrspace(1) %in
  %sum = add i32 %first, %second
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

;--- one_of_two_loads_passes_an_acquire
; After an acquire, a twin that stays in place does not excuse the load that moved.
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: miscompile ordering AFTER code
; IS: proved AFTER code, `global_store_dword v[3:4], v5, off` to `global_load_dword v7, v[0:1], off\ns_waitcnt vmcnt(0)\nglobal_store_dword v[3:4], v5, off`, `v5, v5, v6` to `v5, v7, v6`
; CODE: global_load_dword v5, v[0:1], off
; CODE: s_waitcnt vmcnt(0)
; CODE: ds_read_b32 v6, v2
; CODE: s_waitcnt lgkmcnt(0)
; CODE: buffer_gl1_inv
; CODE: buffer_gl0_inv
; CODE: global_store_dword v[3:4], v5, off
; CODE: global_load_dword v6, v[0:1], off
; CODE: s_waitcnt vmcnt(0)
; CODE: v_add_nc_u32_e32 v5, v5, v6
; CODE: global_store_dword v[3:4], v5, off
define amdgpu_cs void @one_of_two_loads_passes_an_acquire(ptr addrspace(1) %in, ptr addrspace(3) %flag, ptr addrspace(1) %out) {
  %before = load i32, ptr addrspace(1) %in
  %seen = load atomic i32, ptr addrspace(3) %flag acquire, align 4
  %first = load i32, ptr addrspace(1) %in
  store i32 %before, ptr addrspace(1) %out
  %second = load i32, ptr addrspace(1) %in
  %sum = add i32 %first, %second
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

;--- fence_before_a_load
; The scalar load is still pending at the atomic one, which tells no one anything.
; WITH: -mcpu=gfx900 -global-isel
; WITH: -mcpu=gfx900
; IS: proved
define amdgpu_kernel void @fence_before_a_load(ptr addrspace(1) %in, ptr addrspace(1) %flag, ptr addrspace(1) %out) {
  %x = load i32, ptr addrspace(1) %in
  fence syncscope("one-as") seq_cst
  %seen = load atomic i32, ptr addrspace(1) %flag syncscope("agent") acquire, align 4
  store i32 %x, ptr addrspace(1) %out
  ret void
}
