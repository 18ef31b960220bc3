; Pointers may overlap in any way, unless the IR says otherwise.

;--- may_alias
; The load must see the store, and the scalar cache would not.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER `global_store_dword v0, v1, s[0:1]\nglobal_load_dword v1, v0, s[2:3]\ns_waitcnt vmcnt(0)` to `global_load_dword v2, v0, s[2:3]\ns_waitcnt vmcnt(0)\nglobal_store_dword v0, v1, s[0:1]\nv_mov_b32 v1, v2`, spare
; IS: miscompile value AFTER `global_load_dword v1, v0, s[2:3]\ns_waitcnt vmcnt(0)` to `s_waitcnt vmcnt(0)\ns_load_dword s0, s[2:3], 0x0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v1, s0`
define amdgpu_kernel void @may_alias(ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(1) %out) {
  store i32 7, ptr addrspace(1) %p
  %v = load i32, ptr addrspace(1) %q
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- no_alias
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER move `s_load_dword s2` below `global_store_dword`
; IS: miscompile value AFTER `global_store_dword v0, v1, s[0:1]` to `s_nop 0`, `s_endpgm` to `v_mov_b32 v1, 8\nglobal_store_dword v0, v1, s[0:1]\ns_endpgm`
define amdgpu_kernel void @no_alias(ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q, ptr addrspace(1) %out) {
  store i32 7, ptr addrspace(1) %p
  %v = load i32, ptr addrspace(1) %q
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- same_object
; noalias says nothing of two pointers into one object.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `ds_write_b32 v1, v0\nv_mov_b32_e32 v0, s1\nds_read_b32 v0, v0` to `v_mov_b32 v2, s1\nds_read_b32 v2, v2\nds_write_b32 v1, v0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v0, v2`, spare
define amdgpu_kernel void @same_object(ptr addrspace(3) noalias %p, ptr addrspace(3) %out, i32 %i) {
  %q = getelementptr inbounds i32, ptr addrspace(3) %p, i32 %i
  store i32 7, ptr addrspace(3) %p
  %v = load i32, ptr addrspace(3) %q
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- scopes
; WITH: -mcpu=gfx900
; IS: proved
; LLVM loads first. The scopes say nothing of the last store.
; IS: miscompile value AFTER move `ds_write_b32 v2, v1` below `ds_write_b32 v1, v0`, `ds_write_b32 v2, v1` to `v_mov_b32 v1, 7\nds_write_b32 v2, v1`, `lgkmcnt(1)` to `lgkmcnt(0)`
define amdgpu_kernel void @scopes(ptr addrspace(3) %p, ptr addrspace(3) %q, ptr addrspace(3) %out) {
  store i32 7, ptr addrspace(3) %p, !alias.scope !3
  %v = load i32, ptr addrspace(3) %q, !noalias !3
  store i32 %v, ptr addrspace(3) %out
  ret void
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!3 = !{!1}

;--- other_scope
; The load is apart from another scope than the store's.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `ds_write_b32 v1, v0\nv_mov_b32_e32 v0, s1\nds_read_b32 v0, v0` to `v_mov_b32 v2, s1\nds_read_b32 v2, v2\nds_write_b32 v1, v0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v0, v2`, spare
define amdgpu_kernel void @other_scope(ptr addrspace(3) %p, ptr addrspace(3) %q, ptr addrspace(3) %out) {
  store i32 7, ptr addrspace(3) %p, !alias.scope !3
  %v = load i32, ptr addrspace(3) %q, !noalias !4
  store i32 %v, ptr addrspace(3) %out
  ret void
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = distinct !{!2, !0}
!3 = !{!1}
!4 = !{!2}

;--- types
; The note appears only when the proof needs the types.
; WITH: -mcpu=gfx900
; IS: proved "tbaa"
; IS: proved AFTER move `ds_read_b32` below `ds_write_b32 v2, v1`, `lgkmcnt(1)` to `lgkmcnt(0)`
define amdgpu_kernel void @types(ptr addrspace(3) %p, ptr addrspace(3) %q, ptr addrspace(3) %out) {
  store i32 7, ptr addrspace(3) %p, !tbaa !3
  %v = load float, ptr addrspace(3) %q, !tbaa !4
  store float %v, ptr addrspace(3) %out
  ret void
}

!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}

;--- parent_type
; char aliases everything.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `ds_write_b32 v1, v0\nv_mov_b32_e32 v0, s1\nds_read_b32 v0, v0` to `v_mov_b32 v2, s1\nds_read_b32 v2, v2\nds_write_b32 v1, v0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v0, v2`, spare
define amdgpu_kernel void @parent_type(ptr addrspace(3) %p, ptr addrspace(3) %q, ptr addrspace(3) %out) {
  store i32 7, ptr addrspace(3) %p, !tbaa !3
  %v = load i32, ptr addrspace(3) %q, !tbaa !4
  store i32 %v, ptr addrspace(3) %out
  ret void
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!2, !2, i64 0}
!4 = !{!1, !1, i64 0}

;--- address_spaces
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER move `global_store_dword` above `s_endpgm`, `global_store_dword v1` to `v_mov_b32 v1, 0\nglobal_store_dword v1`
; IS: miscompile stray-access AFTER `global_store_dword v1, v2, s[0:1]` to `v_mov_b32 v1, s0\nds_write_b32 v1, v2`
define amdgpu_kernel void @address_spaces(ptr addrspace(1) %p, ptr addrspace(3) %q, ptr addrspace(3) %out) {
  store i32 7, ptr addrspace(1) %p
  %v = load i32, ptr addrspace(3) %q
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- constant_memory
; A scalar load of it may follow a store.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER `s_load_dword s0, s[2:3], 0x0` to `s_load_dword s0, s[0:1], 0x0`
define amdgpu_kernel void @constant_memory(ptr addrspace(1) %p, ptr addrspace(4) %q, ptr addrspace(1) %out) {
  store i32 7, ptr addrspace(1) %p
  %v = load i32, ptr addrspace(4) %q
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- invariant
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `s_load_dword s0, s[2:3], 0x0` to `s_load_dword s0, s[0:1], 0x0`
define amdgpu_kernel void @invariant(ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(1) %out) {
  store i32 7, ptr addrspace(1) %p
  %v = load i32, ptr addrspace(1) %q, !invariant.load !0
  store i32 %v, ptr addrspace(1) %out
  ret void
}

!0 = !{}

;--- store_order
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER move `ds_write_b32 v2` below `ds_write_b32 v3`
; IS: miscompile value AFTER drop `ds_write_b32 v2`
define amdgpu_kernel void @store_order(ptr addrspace(3) %p, ptr addrspace(3) %q) {
  store i32 7, ptr addrspace(3) %p
  store i32 9, ptr addrspace(3) %q
  ret void
}

;--- partial_overlap
; Only one byte of the loaded word can change.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `ds_write_b8 v1, v0 offset:3\nv_mov_b32_e32 v0, s1\nds_read_b32 v0, v0` to `v_mov_b32 v2, s1\nds_read_b32 v2, v2\nds_write_b8 v1, v0 offset:3\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v0, v2`, spare
define amdgpu_kernel void @partial_overlap(ptr addrspace(3) %p, ptr addrspace(3) %q, ptr addrspace(3) %out) {
  %b = getelementptr inbounds i8, ptr addrspace(3) %p, i32 3
  store i8 7, ptr addrspace(3) %b
  %v = load i32, ptr addrspace(3) %q
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- load_then_store
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER move `ds_read_b32` below `ds_write_b32 v2`, `lgkmcnt(1)` to `lgkmcnt(0)`
define amdgpu_kernel void @load_then_store(ptr addrspace(3) %p, ptr addrspace(3) %q, ptr addrspace(3) %out) {
  %v = load i32, ptr addrspace(3) %q
  store i32 7, ptr addrspace(3) %p
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- selected_pointer
; A pointer that may be the noalias argument is based on it.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `ds_write_b32 v1, v0\nv_mov_b32_e32 v0, s0\nds_read_b32 v0, v0` to `v_mov_b32 v2, s0\nds_read_b32 v2, v2\nds_write_b32 v1, v0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v0, v2`, spare
define amdgpu_kernel void @selected_pointer(ptr addrspace(3) noalias %p, ptr addrspace(3) %q, ptr addrspace(3) %out, i1 %c) {
  %r = select i1 %c, ptr addrspace(3) %p, ptr addrspace(3) %q
  store i32 7, ptr addrspace(3) %p
  %v = load i32, ptr addrspace(3) %r
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- escaped_pointer
; So is one that went through memory.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER drop `ds_write_b32 v1, v3`, `lgkmcnt(1)\nds_read_b32 v1, v2` to `lgkmcnt(0)\nds_read_b32 v2, v2\nds_write_b32 v1, v3`, `v0, v1\ns_endpgm` to `v0, v2\ns_endpgm`
define amdgpu_kernel void @escaped_pointer(ptr addrspace(3) noalias %p, ptr addrspace(3) %slot, ptr addrspace(3) %other) {
  store ptr addrspace(3) %p, ptr addrspace(3) %slot
  %r = load ptr addrspace(3), ptr addrspace(3) %other
  store i32 7, ptr addrspace(3) %p
  %v = load i32, ptr addrspace(3) %r
  store i32 %v, ptr addrspace(3) %slot
  ret void
}

;--- integer_pointer
; So is one that went through an integer.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `ds_write_b32 v1, v0\nv_mov_b32_e32 v0, s1\nds_read_b32 v0, v0` to `v_mov_b32 v2, s1\nds_read_b32 v2, v2\nds_write_b32 v1, v0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v0, v2`, spare
define amdgpu_kernel void @integer_pointer(ptr addrspace(3) noalias %p, ptr addrspace(3) %out, i32 %i) {
  %n = ptrtoint ptr addrspace(3) %p to i32
  %m = xor i32 %n, %i
  %r = inttoptr i32 %m to ptr addrspace(3)
  store i32 7, ptr addrspace(3) %p
  %v = load i32, ptr addrspace(3) %r
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- distinct_globals
; An index into one variable cannot reach the other.
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER move `ds_write_b32` below `ds_read_b32`
; IS: miscompile value AFTER `offset:16` to `offset:0`
@a = addrspace(3) global [4 x i32] undef
@b = addrspace(3) global [4 x i32] undef
define amdgpu_kernel void @distinct_globals(ptr addrspace(1) %out, i32 %i) {
  %q = getelementptr i32, ptr addrspace(3) @b, i32 %i
  store i32 7, ptr addrspace(3) @a
  %v = load i32, ptr addrspace(3) %q
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- struct_fields
; Two fields of one type are apart; a plain int may be either.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `ds_write_b32 v1, v0\nv_mov_b32_e32 v0, s1\nds_read_b32 v0, v0` to `v_mov_b32 v2, s1\nds_read_b32 v2, v2\nds_write_b32 v1, v0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v0, v2`, spare
define amdgpu_kernel void @struct_fields(ptr addrspace(3) %p, ptr addrspace(3) %q, ptr addrspace(3) %out) {
  store i32 7, ptr addrspace(3) %p, !tbaa !3
  %v = load i32, ptr addrspace(3) %q, !tbaa !4
  store i32 %v, ptr addrspace(3) %out
  ret void
}

!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!2, !1, i64 4}
!4 = !{!1, !1, i64 0}

;--- other_root
; Types under different roots say nothing of each other.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `ds_write_b32 v1, v0\nv_mov_b32_e32 v0, s1\nds_read_b32 v0, v0` to `v_mov_b32 v2, s1\nds_read_b32 v2, v2\nds_write_b32 v1, v0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v0, v2`, spare
define amdgpu_kernel void @other_root(ptr addrspace(3) %p, ptr addrspace(3) %q, ptr addrspace(3) %out) {
  store i32 7, ptr addrspace(3) %p, !tbaa !4
  %v = load i32, ptr addrspace(3) %q, !tbaa !5
  store i32 %v, ptr addrspace(3) %out
  ret void
}

!0 = !{!"root"}
!1 = !{!"other root"}
!2 = !{!"int", !0, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}

;--- flat_and_local
; A flat pointer may point into LDS.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `flat_store_dword v[0:1], v3\nv_mov_b32_e32 v0, s0\nds_read_b32 v0, v0` to `v_mov_b32 v4, s0\nds_read_b32 v4, v4\nflat_store_dword v[0:1], v3`, `ds_write_b32 v2, v0` to `ds_write_b32 v2, v4`, spare
define amdgpu_kernel void @flat_and_local(ptr addrspace(3) %p, ptr addrspace(3) %in) {
  %f = load ptr, ptr addrspace(3) %in
  store i32 7, ptr %f
  %v = load i32, ptr addrspace(3) %p
  store i32 %v, ptr addrspace(3) %in
  ret void
}

;--- caller_stored
; The caller's vector stores need not have reached the scalar cache either.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER drop `global_load_dword`
; IS: miscompile value AFTER `global_load_dword v0, v0, s[4:5]\ns_waitcnt vmcnt(0)` to `s_load_dword s4, s[4:5], 0x0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v0, s4`
@counter = protected addrspace(1) global i32 0
define i32 @caller_stored() {
  %v = load i32, ptr addrspace(1) @counter
  ret i32 %v
}

;--- stored_in_branch
; The store comes first on one path only.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `global_load_dword v0, v0, s[2:3]` to `s_load_dword s0, s[2:3], 0x0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v0, s0`
define amdgpu_kernel void @stored_in_branch(ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(3) %out, i32 %x) {
  %c = icmp eq i32 %x, 0
  br i1 %c, label %then, label %join
then:
  store i32 7, ptr addrspace(1) %p
  br label %join
join:
  %v = load i32, ptr addrspace(1) %q
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- argument_and_global
; An LDS argument may point to a variable.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER drop `ds_write_b32`, `global_store_dword` to `v_mov_b32 v2, 7\nds_write_b32 v1, v2\nglobal_store_dword`, spare
@shared = addrspace(3) global i32 undef
define amdgpu_kernel void @argument_and_global(ptr addrspace(3) %p, ptr addrspace(1) %out) {
  store i32 7, ptr addrspace(3) @shared
  %v = load i32, ptr addrspace(3) %p
  store i32 %v, ptr addrspace(1) %out
  ret void
}
