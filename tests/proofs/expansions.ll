; Functions that LLVM expands around an approximate instruction.

;--- exp2_of_float
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; IS: proved "expansion"
; IS: miscompile value AFTER `v_exp_f32` to `v_log_f32`
define float @exp2_of_float(float %x) {
  %r = call float @llvm.exp2.f32(float %x)
  ret float %r
}

;--- exp_of_float
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; IS: proved "expansion"
; IS: miscompile value AFTER `0x32a5705f` to `0x3ea5705f`
define float @exp_of_float(float %x) {
  %r = call float @llvm.exp.f32(float %x)
  ret float %r
}

;--- log2_of_float
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; IS: proved "expansion"
; IS: miscompile value AFTER `v_log_f32` to `v_exp_f32`
define float @log2_of_float(float %x) {
  %r = call float @llvm.log2.f32(float %x)
  ret float %r
}

;--- log_of_float
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; IS: proved "expansion"
; IS: unknown AFTER `0x3377d1cf` to `0x3f77d1cf`
define float @log_of_float(float %x) {
  %r = call float @llvm.log.f32(float %x)
  ret float %r
}

;--- sqrt_of_float
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; IS: proved "expansion"
; IS: miscompile value AFTER `v_sqrt_f32` to `v_rsq_f32`
define float @sqrt_of_float(float %x) {
  %r = call float @llvm.sqrt.f32(float %x)
  ret float %r
}

;--- exp2_flushing
; WITH: -mcpu=gfx900
; IS: proved "expansion"
; IS: miscompile value AFTER `v_exp_f32` to `v_log_f32`
define float @exp2_flushing(float %x) "denormal-fp-math-f32"="preserve-sign" {
  %r = call float @llvm.exp2.f32(float %x)
  ret float %r
}

;--- fast_division
; WITH: -mcpu=gfx942
; IS: proved
; IS: miscompile value AFTER `v_rcp_f32` to `v_rsq_f32`
define float @fast_division(float %x, float %y) {
  %r = fdiv afn float %x, %y
  ret float %r
}

;--- division_that_may_only_reassociate
; WITH: -mcpu=gfx900
; IS: proved
; IS: unknown AFTER `v_div_fixup_f32 v0, v2, v1, v0` to `v_rcp_f32 v1, v1\nv_mul_f32 v0, v0, v1`
define float @division_that_may_only_reassociate(float %x, float %y) {
  %r = fdiv reassoc float %x, %y
  ret float %r
}

;--- scale
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v0, v0, v1` to `v0, v1, v0`
define float @scale(float %x, i32 %n) {
  %r = call float @llvm.ldexp.f32.i32(float %x, i32 %n)
  ret float %r
}

;--- sqrt_of_double
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved "sqrt"
; WITH: -mcpu=gfx906
; IS: proved "sqrt"
; IS: unknown AFTER `0xffffff80` to `0xffffff81`
define double @sqrt_of_double(double %a) {
  %r = call double @llvm.sqrt.f64(double %a)
  ret double %r
}

;--- parts
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile value AFTER `v_frexp_mant_f32` to `v_fract_f32`
define { float, i32 } @parts(float %a) {
  %r = call { float, i32 } @llvm.frexp.f32.i32(float %a)
  ret { float, i32 } %r
}

;--- float_dot
; WITH: -mcpu=gfx1030
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: unknown AFTER `v0, v0, v1, v2` to `v0, v0, v2, v1`
define float @float_dot(<2 x half> %a, <2 x half> %b, float %c) {
  %r = call float @llvm.amdgcn.fdot2(<2 x half> %a, <2 x half> %b, float %c, i1 false)
  ret float %r
}
