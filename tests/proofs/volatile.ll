; Volatile and nontemporal accesses, cache policies, and the order of exports.

;--- twice
; Two volatile loads of one address may differ, so neither may stand for the other.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile volatile AFTER `v_sub_u32_e32 v0, v2, v3` to `v_sub_u32_e32 v0, v3, v2`
; IS: miscompile volatile AFTER `v_sub_u32_e32 v0, v2, v3` to `v_mov_b32_e32 v0, 0`
define i32 @twice(ptr addrspace(1) %p) {
  %a = load volatile i32, ptr addrspace(1) %p
  %b = load volatile i32, ptr addrspace(1) %p
  %r = sub i32 %a, %b
  ret i32 %r
}

;--- whole
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile volatile "split" AFTER `global_store_dword v[0:1], v2, off` to `global_store_short v[0:1], v2, off\nglobal_store_short_d16_hi v[0:1], v2, off offset:2`
define void @whole(ptr addrspace(1) %p, i32 %x) {
  store volatile i32 %x, ptr addrspace(1) %p
  ret void
}

;--- streaming
; WITH: -mcpu=gfx900
; IS: proved
; IS: unknown "nontemporal" AFTER ` slc` to ``
; WITH: -mcpu=gfx942
; IS: proved
; IS: unknown "nontemporal" AFTER ` nt` to ``
; WITH: -mcpu=gfx1201
; IS: proved
; IS: unknown "nontemporal" AFTER ` th:TH_LOAD_NT` to ``
; IS: unknown AFTER `TH_LOAD_NT` to `TH_LOAD_LU`
define i32 @streaming(ptr addrspace(1) %p) {
  %r = load i32, ptr addrspace(1) %p, !nontemporal !{i32 1}
  ret i32 %r
}

;--- policy
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved
; IS: miscompile volatile "its intrinsic asks for" AFTER ` glc` to ``
; IS: miscompile volatile "its intrinsic asks for" AFTER ` slc` to ``
define amdgpu_gfx i32 @policy(ptr addrspace(8) inreg %r, i32 %at) {
  %x = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %r, i32 %at, i32 0, i32 3)
  ret i32 %x
}

;--- exports
; The export that is marked `done` comes last.
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; IS: miscompile ordering "done" AFTER move `exp mrt0` below `exp mrt1`
define amdgpu_ps void @exports(float %a, float %b) {
  call void @llvm.amdgcn.exp.f32(i32 0, i32 15, float %a, float %a, float %a, float %a, i1 false, i1 false)
  call void @llvm.amdgcn.exp.f32(i32 1, i32 15, float %b, float %b, float %b, float %b, i1 true, i1 true)
  ret void
}

;--- overtaken
; The store may reach memory before the scalar load does.
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile missing-wait "yet to read" AFTER code, move `s_waitcnt lgkmcnt(0)` below `global_store_dword`
; CODE: s_load_dword s2, s[0:1], 0
; CODE: v_mov_b32 v1, 0
; CODE: s_waitcnt lgkmcnt(0)
; CODE: global_store_dword v1, v1, s[0:1]
; CODE: v_mov_b32 v1, s2
; CODE: ds_write_b32 v0, v1
define amdgpu_cs void @overtaken(ptr addrspace(1) inreg %p, ptr addrspace(3) %out) {
  %x = load i32, ptr addrspace(1) %p
  store i32 0, ptr addrspace(1) %p
  store i32 %x, ptr addrspace(3) %out
  ret void
}

;--- undecided
; The instruction for sums of differences is not modelled, and every run that gets past it misses the wait.
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: unsupported
; IS: miscompile missing-wait AFTER drop `s_waitcnt vmcnt(0)`
define amdgpu_ps float @undecided(float %x, ptr addrspace(1) %p) {
  %bits = bitcast float %x to i32
  %sum = call i32 @llvm.amdgcn.msad.u8(i32 %bits, i32 %bits, i32 %bits)
  %a = bitcast i32 %sum to float
  %b = load float, ptr addrspace(1) %p
  %r = fadd float %a, %b
  ret float %r
}

;--- wide_flat
; Before gfx9 a flat access that may be private has one dword, so no wider one is legal.
; WITH: -mcpu=gfx803
; WITH: -mcpu=gfx803 -global-isel
; WITH: -mcpu=gfx900
; IS: proved
define amdgpu_kernel void @wide_flat(ptr %p, i64 %x) {
  store volatile i64 %x, ptr %p, align 8
  ret void
}
