; Callable functions, calls and shaders.

;--- returns
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile value AFTER `v0, v0, v1` to `v0, v1, v0`
; IS: proved AFTER `s_setpc_b64` to `v_mov_b32 v39, 0\ns_mov_b32 s4, 0\ns_setpc_b64`
; IS: miscompile abi "v40" AFTER `s_setpc_b64` to `v_mov_b32 v40, 0\ns_setpc_b64`
; IS: miscompile abi "s34" AFTER `s_setpc_b64` to `s_mov_b32 s34, 0\ns_setpc_b64`
; IS: miscompile abi AFTER `s_setpc_b64` to `s_add_u32 s32, s32, 256\ns_setpc_b64`
; IS: miscompile abi AFTER `s_setpc_b64 s[30:31]` to `s_setpc_b64 s[28:29]`
; WITH: -mcpu=gfx1201
; IS: proved AFTER `s_setpc_b64` to `s_mov_b32 s4, 0\ns_wait_alu 0xfffe\ns_setpc_b64`
; IS: miscompile hazard "at a call or a return" AFTER `s_setpc_b64` to `s_mov_b32 s4, 0\ns_setpc_b64`
; WITH: -mcpu=gfx900
; IS: miscompile missing-wait AFTER drop `s_waitcnt vmcnt(0)`
; IS: miscompile abi AFTER `s_setpc_b64` to `s_mov_b64 exec, -1\ns_setpc_b64`
; IS: miscompile abi "inactive" AFTER `s_setpc_b64` to `s_or_saveexec_b64 s[4:5], -1\nv_mov_b32 v1, 0\ns_mov_b64 exec, s[4:5]\ns_setpc_b64`
define i32 @returns(i32 %a, ptr addrspace(3) %p) {
  %v = load i32, ptr addrspace(3) %p
  %r = sub i32 %a, %v
  ret i32 %r
}

;--- extended_result
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER drop `v_bfe_i32`
; IS: miscompile value AFTER `v_bfe_i32` to `v_bfe_u32`
define signext i8 @extended_result(i8 zeroext %a) {
  %r = add i8 %a, 1
  ret i8 %r
}

;--- stack_frame
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `s32 glc` to `s32 offset:4 glc`
; Below the stack pointer lies the caller's frame.
; IS: miscompile stray-access AFTER `buffer_store_dword v0, off, s[0:3], s32` to `s_sub_u32 s4, s32, 256\nbuffer_store_dword v0, off, s[0:3], s4\nbuffer_store_dword v0, off, s[0:3], s32`
; IS: miscompile volatile AFTER ` glc` to ``
define i32 @stack_frame(i32 %x) {
  %a = alloca i32, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %a
  %v = load volatile i32, ptr addrspace(5) %a
  ret i32 %v
}

;--- whole_wave
; The register that takes the spills is the caller's in inactive lanes.
; WITH: -mcpu=gfx900 -O0
; IS: proved
; IS: miscompile abi "inactive" AFTER drop `buffer_load_dword v2, off, s[0:3], s32 offset:8`
; IS: miscompile abi "inactive" AFTER `s_xor_saveexec_b64 s[4:5], -1` to `s_mov_b64 s[4:5], exec`
; IS: miscompile abi AFTER drop `s_or_b64 exec`
define void @whole_wave(ptr addrspace(3) %p, i1 %c) {
  br i1 %c, label %then, label %join
then:
  store i32 1, ptr addrspace(3) %p
  br label %join
join:
  ret void
}

;--- direct_call
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v_mov_b32_e32 v1, 2` to `v_mov_b32_e32 v1, 3`
; IS: miscompile value AFTER `v_sub_u32` to `v_add_u32`
; The call's own write of its return address needs no wait, even if the vector ALU has read that register.
; WITH: -mcpu=gfx1201
; IS: proved AFTER `s_swappc_b64` to `v_mov_b32 v2, s30\ns_wait_alu 0xfffe\ns_swappc_b64`
define internal i32 @minus(i32 %a, i32 %b) noinline {
  %r = sub i32 %a, %b
  ret i32 %r
}
define amdgpu_kernel void @direct_call(ptr addrspace(3) %p) {
  %r = call i32 @minus(i32 9, i32 2)
  store i32 %r, ptr addrspace(3) %p
  ret void
}

;--- pixel_result
; WITH: -mcpu=gfx900 -mtriple=amdgcn--amdpal
; IS: proved
; IS: miscompile value AFTER `v_sub_f32` to `v_subrev_f32`
; IS: miscompile value AFTER `v0, s0, v0` to `v0, s1, v0`
define amdgpu_ps float @pixel_result(float inreg %a, float %b) {
  %r = fsub float %a, %b
  ret float %r
}

;--- pixel_export
; WITH: -mcpu=gfx900 -mtriple=amdgcn--amdpal
; IS: proved
; IS: miscompile value AFTER `v0, v1, v0, v0` to `v1, v0, v0, v0`
; IS: miscompile value AFTER `mrt0` to `mrt1`
; IS: miscompile value AFTER ` done` to ``
; IS: miscompile value AFTER drop `exp mrt0`
define amdgpu_ps void @pixel_export(float %a, float %b) {
  call void @llvm.amdgcn.exp.f32(i32 0, i32 15, float %a, float %b, float %a, float %a, i1 true, i1 true)
  ret void
}

;--- stack_argument
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `offset:4` to `offset:0`
define i32 @stack_argument([32 x i32] %registers, i32 %x) {
  ret i32 %x
}

;--- callee_with_frame
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile stray-access AFTER `private_segment_fixed_size 8` to `private_segment_fixed_size 0`
; IS: miscompile addressing AFTER drop `s_mov_b32 s32, 0`
; IS: miscompile volatile AFTER ` glc` to ``
define internal i32 @echo(i32 %x) noinline {
  %a = alloca i32, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %a
  %v = load volatile i32, ptr addrspace(5) %a
  ret i32 %v
}
define amdgpu_kernel void @callee_with_frame(ptr addrspace(3) %p) {
  %r = call i32 @echo(i32 9)
  store i32 %r, ptr addrspace(3) %p
  ret void
}

;--- external_call
; WITH: -mcpu=gfx900
; IS: unsupported "elsewhere"
declare void @elsewhere()
define amdgpu_kernel void @external_call() {
  call void @elsewhere()
  ret void
}

;--- null_to_flat
; Outside a kernel's arguments an LDS pointer may be null, which is all ones.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v0, 0, v0` to `v0, 4, v0`
define ptr @null_to_flat(ptr addrspace(3) %p) {
  %f = addrspacecast ptr addrspace(3) %p to ptr
  ret ptr %f
}

;--- half_as_float
; Before gfx8 a half travels as a float.
; WITH: -mcpu=gfx700
; WITH: llc-15 -mcpu=gfx700
; IS: proved
; IS: miscompile value AFTER drop `v_cvt_f16_f32`
; IS: miscompile value AFTER `v_cvt_f32_f16` to `v_mov_b32`
; GlobalISel passes its bits.
; WITH: -mcpu=gfx700 -global-isel
; IS: proved
; IS: miscompile value AFTER `ds_read_u16` to `ds_read_u8`
define half @half_as_float(half %a, ptr addrspace(3) %p, ptr addrspace(3) %q) {
  %old = load half, ptr addrspace(3) %p
  store half %a, ptr addrspace(3) %q
  ret half %old
}

;--- recurses_twice
; Its stack has no bound in the descriptor.
; WITH: -mcpu=gfx900
; IS: unsupported "recursion"
define i32 @down(i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %end, label %more
more:
  %less = sub i32 %n, 1
  %rest = call i32 @down(i32 %less)
  %sum = xor i32 %rest, %n
  ret i32 %sum
end:
  ret i32 0
}
define amdgpu_kernel void @recurses_twice(ptr addrspace(1) %out) {
  %v = call i32 @down(i32 2)
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- wrong_inline_assembly
; The compiler is not to blame.
; WITH: -mcpu=gfx900
; IS: unsupported "inline assembly"
define void @wrong_inline_assembly() {
  call void asm sideeffect "s_mov_b32 s[0:3], -1", ""()
  ret void
}
