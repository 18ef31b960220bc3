; Floating point, under the kernel's modes.

;--- clamped
; The fold holds only if a signalling NaN may count as quiet.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER ` clamp\n` to `\n`
; IS: miscompile value AFTER `v1, v1, v1 clamp` to `v1, |v1|, |v1| clamp`
; IS: proved AFTER `v_max_f32_e64 v1, v1, v1 clamp` to `v_min_f32_e64 v1, v1, v1 clamp`
; WITH: -mcpu=gfx900
; NaN would pass through.
; IS: miscompile value AFTER `dx10_clamp 1` to `dx10_clamp 0`
define amdgpu_kernel void @clamped(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %low = call float @llvm.maxnum.f32(float %x, float 0.0)
  %r = call float @llvm.minnum.f32(float %low, float 1.0)
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- clamp_sum
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `1.0 clamp` to `1.0`
; IS: miscompile value AFTER `1.0 clamp` to `0.5 clamp`
; IS: miscompile value AFTER `v1, v1, 1.0` to `v1, -v1, 1.0`
; IS: proved AFTER `v1, v1, 1.0` to `v1, 1.0, v1`
define amdgpu_kernel void @clamp_sum(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %s = fadd float %x, 1.0
  %low = call float @llvm.maxnum.f32(float %s, float 0.0)
  %r = call float @llvm.minnum.f32(float %low, float 1.0)
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- negate
; A sign operation keeps a NaN's other bits.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v_xor_b32_e32 v1, 0x80000000, v1` to `v_mul_f32 v1, -1.0, v1`
; IS: miscompile value AFTER `v_xor_b32` to `v_or_b32`
; IS: proved AFTER `v_xor_b32` to `v_add_u32`
define amdgpu_kernel void @negate(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %r = fneg float %x
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- canonicalize
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `v_max_f32_e32 v1, v1, v1` to `v_mul_f32 v1, 1.0, v1`
; IS: miscompile value AFTER drop `v_max_f32`
; Outside IEEE mode, max leaves a signalling NaN as it is.
; IS: miscompile value AFTER `ieee_mode 1` to `ieee_mode 0`
; Adding zero loses the sign of -0.
; IS: miscompile value AFTER `v_max_f32_e32 v1, v1, v1` to `v_add_f32 v1, 0, v1`
define amdgpu_kernel void @canonicalize(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %r = call float @llvm.canonicalize.f32(float %x)
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- signed_zero
; -0 + 0 is +0.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER drop `v_add_f32`
; IS: miscompile value AFTER `v1, 0, v1` to `v1, 0x80000000, v1`
; IS: unsupported "rounding" AFTER `round_mode_32 0` to `round_mode_32 2`
define amdgpu_kernel void @signed_zero(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %r = fadd float %x, 0.0
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- no_signed_zero
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `v_xor_b32_e32 v1, 0x80000000, v1` to `v_sub_f32 v1, 0, v1`
; IS: miscompile value AFTER drop `v_xor_b32`
define amdgpu_kernel void @no_signed_zero(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %r = fsub nsz float 0.0, %x
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- denormals
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `denorm_mode_32 3` to `denorm_mode_32 0`
; IS: miscompile value AFTER `denorm_mode_32 3` to `denorm_mode_32 1`
; IS: miscompile value AFTER `denorm_mode_32 3` to `denorm_mode_32 2`
; IS: proved AFTER `denorm_mode_16_64 3` to `denorm_mode_16_64 0`
; IS: miscompile value AFTER `v_mul_f32_e32 v1, 0.5, v1` to `v_mad_f32 v1, v1, 0.5, neg(0)`
define amdgpu_kernel void @denormals(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %r = fmul float %x, 0.5
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- denormals_flushed
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `denorm_mode_32 0` to `denorm_mode_32 3`
define amdgpu_kernel void @denormals_flushed(ptr addrspace(3) %p) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %x = load float, ptr addrspace(3) %p
  %r = call float @llvm.canonicalize.f32(float %x)
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- contracted
; WITH: -mcpu=gfx906
; IS: proved
; IS: proved AFTER `v_fma_f32 v1, v1, s1, 1.0` to `v_mul_f32 v1, s1, v1\nv_add_f32 v1, 1.0, v1`
; IS: miscompile value AFTER `s1, 1.0` to `s1, -1.0`
define amdgpu_kernel void @contracted(ptr addrspace(3) %p, float %y) {
  %x = load float, ptr addrspace(3) %p
  %m = fmul contract float %x, %y
  %r = fadd contract float %m, 1.0
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- not_contracted
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile value AFTER drop `v_mul_f32`, `v_add_f32_e32 v1, v2, v1` to `v_fmac_f32 v1, 0x41300000, v1`
define amdgpu_kernel void @not_contracted(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %m = fmul float %x, 11.0
  %r = fadd float %m, %x
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- fused
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile value AFTER `v_fma_f32 v1, v1, s1, 1.0` to `v_mul_f32 v1, s1, v1\nv_add_f32 v1, 1.0, v1`
define amdgpu_kernel void @fused(ptr addrspace(3) %p, float %y) {
  %x = load float, ptr addrspace(3) %p
  %r = call float @llvm.fma.f32(float %x, float %y, float 1.0)
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- half_sum
; gfx6 adds in single precision.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER `v1, 1.0, v1` to `v1, 2.0, v1`
define amdgpu_kernel void @half_sum(ptr addrspace(3) %p) {
  %x = load half, ptr addrspace(3) %p
  %r = fadd half %x, 1.0
  store half %r, ptr addrspace(3) %p
  ret void
}

;--- conversion
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v_cvt_f32_i32` to `v_cvt_f32_u32`
define amdgpu_kernel void @conversion(ptr addrspace(3) %p) {
  %x = load i32, ptr addrspace(3) %p
  %r = sitofp i32 %x to float
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- reciprocal
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v_rcp_f32` to `v_rsq_f32`
define amdgpu_kernel void @reciprocal(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %r = fdiv afn float 1.0, %x
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- maximum_number
; A quiet NaN loses to a number.
; WITH: -mcpu=gfx900
; IS: proved
; A signalling NaN may win, once it is quiet.
; IS: proved AFTER drop `v_max_f32_e32 v1, v1, v1`
; IS: miscompile value AFTER `v_max_f32_e32 v1, 2.0` to `v_min_f32_e32 v1, 2.0`
; IS: miscompile value AFTER `v_max_f32_e32 v1, 2.0, v1` to `v_cmp_gt_f32 vcc, 2.0, v1\nv_cndmask_b32_e64 v1, v1, 2.0, vcc`, `reserve_vcc 0` to `reserve_vcc 1`
; IS: proved AFTER `v_max_f32_e32 v1, 2.0, v1` to `v_cmp_lt_f32 vcc, 2.0, v1\nv_cndmask_b32_e64 v1, 2.0, v1, vcc`, `reserve_vcc 0` to `reserve_vcc 1`
define amdgpu_kernel void @maximum_number(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %r = call float @llvm.maxnum.f32(float %x, float 2.0)
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- maximum
; Here NaN wins.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v_cndmask_b32_e32 v1, v2, v3, vcc` to `v_mov_b32 v1, v3`
; IS: proved AFTER `0x7fc00000` to `0xffc00000`
; IS: miscompile value AFTER `0x7fc00000` to `0x7f800000`
define amdgpu_kernel void @maximum(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %r = call float @llvm.maximum.f32(float %x, float 2.0)
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- no_nans
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v_max_f32` to `v_min_f32`
define amdgpu_kernel void @no_nans(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %r = call nnan float @llvm.maximum.f32(float %x, float 2.0)
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- narrowing
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v_cvt_f16_f32_e32 v1, v1` to `v_cvt_pkrtz_f16_f32 v1, v1, v1`
; IS: miscompile value AFTER `denorm_mode_16_64 3` to `denorm_mode_16_64 0`
; IS: unsupported "overflow" AFTER `fp16_overflow 0` to `fp16_overflow 1`
define amdgpu_kernel void @narrowing(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %r = fptrunc float %x to half
  store half %r, ptr addrspace(3) %p
  ret void
}

;--- ordered_compare
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v_cmp_gt_f32` to `v_cmp_nle_f32`
; IS: proved AFTER `v_cmp_gt_f32` to `v_cmp_ngt_f32`, `0, 1, vcc` to `1, 0, vcc`
define amdgpu_kernel void @ordered_compare(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %c = fcmp olt float %x, 1.0
  %r = zext i1 %c to i32
  store i32 %r, ptr addrspace(3) %p
  ret void
}

;--- doubled
; The output modifier flushes, and does nothing in IEEE mode.
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `v_add_f32_e32 v1, v1, v1` to `v_mul_f32 v1, 2.0, v1`
; IS: miscompile value AFTER drop `v_add_f32_e32 v1, v1, v1`, `v_add_f32_e32 v1, 1.0, v1` to `v_add_f32_e64 v1, 1.0, v1 mul:2`
define amdgpu_kernel void @doubled(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %s = fadd float %x, 1.0
  %r = fmul float %s, 2.0
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- undef_limits
; LLVM picks the limits of a clamp for the undef operands.
; WITH: -mcpu=gfx900
; IS: proved
define <2 x half> @undef_limits(<2 x half> %a) {
  %low = call <2 x half> @llvm.maxnum.v2f16(<2 x half> %a, <2 x half> <half undef, half 0.0>)
  %high = call <2 x half> @llvm.minnum.v2f16(<2 x half> %low, <2 x half> <half 1.0, half undef>)
  ret <2 x half> %high
}

;--- fused_in_each_round
; A product fuses in a loop's later rounds as in its first.
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile value AFTER `v_dual_fmac_f32` to `v_dual_mul_f32`
define amdgpu_kernel void @fused_in_each_round(ptr addrspace(3) %p, i32 %n) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %round
round:
  %i = phi i32 [ %id, %entry ], [ %next, %round ]
  %sum = phi float [ 0.0, %entry ], [ %more, %round ]
  %at = getelementptr <2 x float>, ptr addrspace(3) %p, i32 %i
  %both = load <2 x float>, ptr addrspace(3) %at
  %x = extractelement <2 x float> %both, i32 0
  %y = extractelement <2 x float> %both, i32 1
  %product = fmul contract float %x, %y
  %more = fadd contract float %sum, %product
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %round, label %done
done:
  store float %more, ptr addrspace(3) %p
  ret void
}

;--- fused_after_a_move
; The compiler sees through the casts, and the IR allows what it does.
; WITH: -mcpu=gfx1100
; IS: unknown "a product that was moved"
define float @fused_after_a_move(float %x, float %y, float %z) {
  %product = fmul contract float %x, %y
  %bits = bitcast float %product to <2 x i16>
  %again = bitcast <2 x i16> %bits to float
  %r = fadd contract float %again, %z
  ret float %r
}

;--- canonical_in_a_shader
; A shader runs without IEEE mode unless it says otherwise.
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: unknown "IEEE mode"
define amdgpu_ps float @canonical_in_a_shader(float %x, float %y) {
  %least = call float @llvm.minnum.f32(float %x, float %y)
  %r = call float @llvm.canonicalize.f32(float %least)
  ret float %r
}
