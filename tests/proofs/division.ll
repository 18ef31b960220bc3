; Sequences that divide exactly, and instructions that are only approximate.

;--- quotient
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; WITH: -mcpu=gfx942 -O0
; WITH: -mcpu=gfx1100 -global-isel
; WITH: llc-15 -mcpu=gfx900
; IS: proved
; WITH: -mcpu=gfx900
; IS: proved
; A larger factor can make the estimate too high, for some reciprocals.
; IS: unknown "approximate" AFTER `0x4f7ffffe` to `0x4f800000`
; IS: miscompile value AFTER `v_cmp_ge_u32` to `v_cmp_lt_u32`
; IS: miscompile value AFTER `v_rcp_iflag_f32` to `v_rsq_f32`
; IS: miscompile value AFTER `s_setpc_b64` to `v_add_u32_e32 v0, 1, v0\ns_setpc_b64`
define i32 @quotient(i32 %a, i32 %b) {
  %q = udiv i32 %a, %b
  ret i32 %q
}

;--- signed_remainder
; WITH: -mcpu=gfx1201
; IS: proved
; IS: miscompile value AFTER `s_ashr_i32` to `s_lshr_b32`
; WITH: -mcpu=gfx942
; IS: proved
; IS: miscompile hazard "transcendental" AFTER move `v_mul_f32` below `v_rcp_iflag_f32`
define amdgpu_kernel void @signed_remainder(ptr addrspace(1) %out, i32 %a, i32 %b) {
  %r = srem i32 %a, %b
  store i32 %r, ptr addrspace(1) %out
  ret void
}

;--- float_quotient
; WITH: -mcpu=gfx1100 -global-isel
; WITH: -mcpu=gfx942 -O0
; IS: proved
; WITH: -mcpu=gfx900
; IS: proved
; IS: unknown "approximate" AFTER drop `v_fma_f32 v5, v6, v4, v5`
; IS: unknown "approximate" AFTER `v_div_fixup_f32 v0, v2, v1, v0` to `v_div_fixup_f32 v0, v2, v0, v1`
; IS: unknown "approximate" AFTER `v_div_scale_f32 v3, vcc` to `v_div_scale_f32 v3, s[6:7]`
; IS: miscompile value AFTER `s_setpc_b64` to `v_add_f32_e32 v0, v0, v0\ns_setpc_b64`
define float @float_quotient(float %a, float %b) {
  %q = fdiv float %a, %b
  ret float %q
}

;--- reciprocal
; The intrinsic is the instruction, whatever that computes.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v_rcp_f32` to `v_sqrt_f32`
define float @reciprocal(float %a) {
  %r = call float @llvm.amdgcn.rcp.f32(float %a)
  ret float %r
}

;--- narrow_quotient
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: unknown "approximate" AFTER `v_cmp_ge_f32` to `v_cmp_gt_f32`
; IS: miscompile value AFTER `v_trunc_f32` to `v_ceil_f32`
define i16 @narrow_quotient(i16 %a, i16 %b) {
  %q = udiv i16 %a, %b
  ret i16 %q
}

;--- wide_quotient
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201
; IS: proved "64-bit division"
; WITH: -mcpu=gfx906
; IS: proved "64-bit division"
; IS: unknown AFTER `0x5f7ffffc` to `0x5f7fffff`
; IS: miscompile value AFTER `0x4f800000` to `0x4f000000`
define i64 @wide_quotient(i64 %a, i64 %b) {
  %q = udiv i64 %a, %b
  ret i64 %q
}

;--- double_quotient
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: unknown AFTER `v_fma_f64 v[6:7], v[6:7], v[10:11], v[6:7]` to `s_nop 0`
define double @double_quotient(double %a, double %b) {
  %q = fdiv double %a, %b
  ret double %q
}

;--- loose_quotient
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved "!fpmath"
; WITH: -mcpu=gfx906
; IS: proved "!fpmath"
; IS: miscompile value AFTER `v1, v3, v1` to `v1, v1, v3`
define float @loose_quotient(float %a, float %b) {
  %q = fdiv float %a, %b, !fpmath !{float 2.5}
  ret float %q
}
