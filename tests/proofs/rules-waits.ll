; Wait counters: their fields, what each counts, and what finishes in order.

;--- fields
; The LDS count sits at bit 8 before gfx11 and at bit 4 there. It gains two bits on gfx10.
; CODE: s_mov_b32 m0, -1
; CODE: ds_read_b32 v1, v1
; CODE: s_waitcnt lgkmcnt(0)
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; IS: proved AFTER code, `lgkmcnt(0)` to `0x7f`
; IS: miscompile missing-wait AFTER code, `lgkmcnt(0)` to `0x100`
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code, `lgkmcnt(0)` to `0xc07f`
; IS: miscompile missing-wait AFTER code, `lgkmcnt(0)` to `0x100`
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: proved AFTER code, `lgkmcnt(0)` to `0xc07f`
; IS: miscompile missing-wait AFTER code, `lgkmcnt(0)` to `0x1000`
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code, `lgkmcnt(0)` to `0xfc07`
; IS: miscompile missing-wait AFTER code, `lgkmcnt(0)` to `0xc077`
; gfx12 has it in the low byte of a combined wait.
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code, `s_waitcnt lgkmcnt(0)` to `s_wait_loadcnt_dscnt 0x100`
; IS: miscompile missing-wait AFTER code, `s_waitcnt lgkmcnt(0)` to `s_wait_loadcnt_dscnt 0x1`
; IS: proved AFTER code, `s_waitcnt lgkmcnt(0)` to `s_wait_storecnt_dscnt 0x100`
define amdgpu_cs void @fields(ptr addrspace(3) %out, ptr addrspace(3) %p) {
  %v = load i32, ptr addrspace(3) %p
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- vector_field
; The count of vector loads has two more bits at 14 from gfx9, and moves to bit 10 on gfx11.
; CODE: global_load_dword v0, v[0:1], off
; CODE: s_waitcnt vmcnt(0)
; CODE: ds_write_b32 v2, v0
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: proved AFTER code, `vmcnt(0)` to `0xf70`
; IS: miscompile missing-wait AFTER code, `vmcnt(0)` to `0x4f70`
; IS: miscompile missing-wait AFTER code, `vmcnt(0)` to `0xf71`
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code, `vmcnt(0)` to `0x3f7`
; IS: miscompile missing-wait AFTER code, `vmcnt(0)` to `0xf70`
define amdgpu_cs void @vector_field(ptr addrspace(1) %p, ptr addrspace(3) %out) {
  %v = load i32, ptr addrspace(1) %p
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- stores_count
; A store counts behind a load on gfx9. From gfx10 it has a counter of its own.
; CODE: global_load_dword v3, v[0:1], off
; CODE: global_store_dword v[0:1], v2, off offset:4
; CODE: s_waitcnt vmcnt(1)
; CODE: ds_write_b32 v2, v3
; WITH: -mcpu=gfx900 -mtriple=amdgcn-- -mattr=-xnack
; IS: proved AFTER code
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: miscompile missing-wait AFTER code
; IS: proved AFTER code, `vmcnt(1)` to `vmcnt(0)`
; IS: miscompile missing-wait AFTER code, `s_waitcnt vmcnt(1)` to `s_waitcnt_vscnt null, 0`
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: miscompile missing-wait AFTER code, `s_waitcnt vmcnt(1)` to `s_wait_loadcnt 1`
; IS: miscompile missing-wait AFTER code, `s_waitcnt vmcnt(1)` to `s_wait_storecnt 0`
; IS: proved AFTER code, `s_waitcnt vmcnt(1)` to `s_wait_loadcnt 0`
define amdgpu_cs void @stores_count(ptr addrspace(1) %p, ptr addrspace(3) %out) {
  %v = load i32, ptr addrspace(1) %p
  %q = getelementptr inbounds i8, ptr addrspace(1) %p, i64 4
  store ptr addrspace(3) %out, ptr addrspace(1) %q
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- cache_operations_count
; On gfx12 global_wb counts as a store, so it does not push a load through its counter.
; CODE: global_load_b32 v0, v[0:1], off
; CODE: global_wb scope:SCOPE_DEV
; CODE: s_wait_loadcnt 0
; CODE: ds_store_b32 v2, v0
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile missing-wait AFTER code, `loadcnt 0` to `loadcnt 1`
define amdgpu_cs void @cache_operations_count(ptr addrspace(1) %p, ptr addrspace(3) %out) {
  %v = load i32, ptr addrspace(1) %p
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- kinds_on_one_counter
; A later scalar load may finish first, so it does not push an LDS load through their counter.
; CODE: ds_read_b32 v1, v1
; CODE: s_load_dword s2, s[0:1], 0x0
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_not_b32 v1, v1
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_and_b32 v1, s2, v1
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile missing-wait AFTER code, `lgkmcnt(0)` to `lgkmcnt(1)`
define amdgpu_cs void @kinds_on_one_counter(ptr addrspace(4) inreg %s, ptr addrspace(3) %out, ptr addrspace(3) %p) {
  %a = load i32, ptr addrspace(3) %p
  %b = load i32, ptr addrspace(4) %s
  %not = xor i32 %a, -1
  %r = and i32 %not, %b
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- global_is_not_lds
; A global store does not raise the LDS counter.
; CODE: ds_read_b32 v3, v2
; CODE: global_store_dword v[0:1], v2, off
; CODE: s_waitcnt lgkmcnt(0)
; CODE: global_store_dword v[0:1], v3, off offset:4
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile missing-wait AFTER code, `lgkmcnt(0)` to `lgkmcnt(1)`
define amdgpu_cs void @global_is_not_lds(ptr addrspace(1) %out, ptr addrspace(3) %p) {
  %v = load i32, ptr addrspace(3) %p
  store ptr addrspace(3) %p, ptr addrspace(1) %out
  %q = getelementptr inbounds i8, ptr addrspace(1) %out, i64 4
  store i32 %v, ptr addrspace(1) %q
  ret void
}

;--- loads_into_one_register
; Before gfx12, two loads into one register are taken to land in order, as LLVM assumes.
; CODE: global_load_dword v3, v[0:1], off offset:4
; CODE: global_load_dword v3, v[0:1], off
; CODE: s_waitcnt vmcnt(0)
; CODE: ds_write_b32 v2, v3
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: miscompile missing-wait AFTER code, `s_waitcnt vmcnt(0)` to `s_wait_loadcnt 0`
; IS: proved AFTER code, `s_waitcnt vmcnt(0)` to `s_wait_loadcnt 0`, `offset:4` to `offset:4\ns_wait_loadcnt 0`
define amdgpu_cs void @loads_into_one_register(ptr addrspace(1) dereferenceable(8) %p, ptr addrspace(3) %out) {
  %v = load i32, ptr addrspace(1) %p
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- inactive_lanes_wait
; A pending load holds its whole register, even lanes that it does not write.
; CODE: s_mov_b32 s0, exec_lo
; CODE: global_load_b32 v3, v[0:1], off
; CODE: s_not_b32 exec_lo, exec_lo
; CODE: s_waitcnt vmcnt(0)
; CODE: v_mov_b32 v3, 0
; CODE: s_mov_b32 exec_lo, s0
; CODE: s_waitcnt vmcnt(0)
; CODE: ds_store_b32 v2, v3
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile missing-wait AFTER code, drop `s_waitcnt`
define amdgpu_cs void @inactive_lanes_wait(ptr addrspace(1) %p, ptr addrspace(3) %out) {
  %v = load i32, ptr addrspace(1) %p
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- swap_loop_outside_lds
; The rounds that only repeat the swap have an arbitrary state, but its address is still a global one.
; WITH: -mcpu=gfx803
; WITH: -mcpu=gfx700
; IS: proved
; IS: miscompile missing-wait AFTER `v[4:5] glc` to `v[4:5] glc\nv_mov_b32 v6, v4`
define amdgpu_kernel void @swap_loop_outside_lds(ptr addrspace(3) %ptr0, ptr addrspace(3) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) "amdgpu-flat-work-group-size"="1,64" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p2 = getelementptr i32, ptr addrspace(3) %ptr1, i32 %v0
  %p5 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v1
  store i32 %v0, ptr addrspace(3) %p2, align 4
  %v8 = load atomic i32, ptr addrspace(1) %p5 seq_cst, align 4
  %v9 = add i32 %v0, %v8
  %v11 = load i32, ptr addrspace(3) %ptr0, align 4
  %v12 = add i32 %v9, %v11
  fence acq_rel
  store i32 %v12, ptr addrspace(3) %p2, align 4
  store atomic i32 %v12, ptr addrspace(1) %p5 release, align 4
  %v22 = atomicrmw min ptr addrspace(1) %p5, i32 %v12 acquire
  %v23 = add i32 %v12, %v22
  %p24 = getelementptr i32, ptr addrspace(1) %ptr4, i32 %v0
  store i32 %v23, ptr addrspace(1) %p24, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

;--- swap_loop_may_reach_lds
; WITH: -mcpu=gfx803
; IS: proved
; IS: miscompile missing-wait AFTER `v[3:4] glc` to `v[3:4] glc\ns_waitcnt vmcnt(0)\nv_mov_b32 v3, v3`
define void @swap_loop_may_reach_lds(ptr %p, i32 %x) {
  %old = atomicrmw nand ptr %p, i32 %x monotonic, !noalias.addrspace !0
  ret void
}

!0 = !{i32 5, i32 6}
