; ALU instructions: halves, modifiers, counts, flags and float modes.

;--- high_half_cleared
; A 16-bit result clears the high half on gfx8, and on gfx9 unless the instruction has op_sel.
; CODE: v_add_u16 v1, v2, v3
; CODE: s_mov_b32 m0, -1
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: proved AFTER code, `v_add_u16` to `v_add_u16_e64`
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; IS: proved AFTER code, `v_add_u16 v1, v2, v3` to `v_mad_u16 v1, v2, 1, v3`
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code, `v_add_u16 v1, v2, v3` to `v_mad_legacy_u16 v1, v2, 1, v3`
; IS: miscompile value AFTER code, `v_add_u16 v1, v2, v3` to `v_mad_u16 v1, v2, 1, v3`
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: miscompile value AFTER code, `v_add_u16` to `v_add_nc_u16`
define amdgpu_cs void @high_half_cleared(ptr addrspace(3) %out, i32 %a, i32 %b, i32 %c) {
  %s = add i32 %b, %c
  %r = and i32 %s, 65535
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- high_half_kept
; The other half stays from gfx10, and on gfx9 after an instruction that has op_sel.
; CODE: v_mad_u16 v1, v2, 1, v3
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `1, v3` to `1, v3 op_sel:[0,0,0,1]`
; IS: miscompile value AFTER code, `1, v3` to `1, v3 op_sel:[1,0,0,0]`
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: miscompile value AFTER code, `v_mad_u16` to `v_mad_legacy_u16`
; IS: miscompile value AFTER code, `v_mad_u16 v1, v2, 1` to `v_add_u16 v1, v2`
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: proved AFTER code, `v_mad_u16 v1, v2, 1` to `v_add_nc_u16 v1, v2`
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code, `v1, v2, 1, v3` to `v1.l, v2.l, 1, v3.l`
; IS: miscompile value AFTER code, `v1, v2, 1, v3` to `v1.h, v2.l, 1, v3.l`
define amdgpu_cs void @high_half_kept(ptr addrspace(3) %out, <2 x i16> %a, i16 %b, i16 %c) {
  %s = add i16 %b, %c
  %r = insertelement <2 x i16> %a, i16 %s, i32 0
  store <2 x i16> %r, ptr addrspace(3) %out
  ret void
}

;--- high_destination
; The last bit of op_sel puts the result in the high half.
; CODE: v_mad_u16 v1, v2, 1, v3 op_sel:[0,0,0,1]
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `0,1]` to `0,0]`
; IS: miscompile value AFTER code, `0,0,0,1]` to `0,0,1,0]`
define amdgpu_cs void @high_destination(ptr addrspace(3) %out, <2 x i16> %a, i16 %b, i16 %c) {
  %s = add i16 %b, %c
  %r = insertelement <2 x i16> %a, i16 %s, i32 1
  store <2 x i16> %r, ptr addrspace(3) %out
  ret void
}

;--- sdwa_unused
; SDWA exists from gfx8 to gfx10. Bits beside the result are cleared, kept, or filled with its sign above it.
; CODE: v_mov_b32_sdwa v1, v2 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:DWORD
; CODE: s_mov_b32 m0, -1
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `UNUSED_SEXT` to `UNUSED_PAD`
; IS: miscompile value AFTER code, `UNUSED_SEXT` to `UNUSED_PRESERVE`
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: miscompile encoding AFTER code
define amdgpu_cs void @sdwa_unused(ptr addrspace(3) %out, i32 %a, i32 %b, i32 %c) {
  %top = shl i32 %b, 24
  %r = ashr i32 %top, 16
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- sdwa_scalar_source
; SDWA reads an SGPR only from gfx9.
; CODE: v_mov_b32_sdwa v1, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3
; CODE: s_mov_b32 m0, -1
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; IS: miscompile encoding AFTER code
define amdgpu_cs void @sdwa_scalar_source(ptr addrspace(3) %out, i32 inreg %a) {
  %r = lshr i32 %a, 24
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- packed_constant
; An inline constant fills the low half only, so op_sel_hi must pick that half.
; CODE: v_pk_add_u16 v1, v1, 5 op_sel_hi:[1,0]
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, ` op_sel_hi:[1,0]` to ``
define amdgpu_cs void @packed_constant(ptr addrspace(3) %out, <2 x i16> %a) {
  %r = add <2 x i16> %a, <i16 5, i16 5>
  store <2 x i16> %r, ptr addrspace(3) %out
  ret void
}

;--- dot_constant
; A dot product takes an inline constant as 32 bits.
; CODE: v_dot4_u32_u8 v1, v1, 1, v2
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `v1, 1, v2` to `v1, -1, v2`
define amdgpu_cs void @dot_constant(ptr addrspace(3) %out, i32 %a, i32 %b, i32 %c) {
  %low = and i32 %a, 255
  %r = add i32 %low, %b
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- dot_signs
; From gfx11, neg_lo says which operand of a dot product is signed.
; CODE: v_dot4_i32_iu8 v1, v1, v2, v3 neg_lo:[1,0,0]
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `[1,0,0]` to `[0,1,0]`
; IS: miscompile value AFTER code, `[1,0,0]` to `[1,1,0]`
; IS: miscompile value AFTER code, ` neg_lo:[1,0,0]` to ``
define amdgpu_cs void @dot_signs(ptr addrspace(3) %out, i32 %a, i32 %b, i32 %c) {
  %r = call i32 @llvm.amdgcn.sudot4(i1 true, i32 %a, i1 false, i32 %b, i32 %c, i1 false)
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- dot_clamps_once
; Clamp applies to the whole sum, not to each step.
; CODE: v_dot4_i32_i8 v1, v1, v2, v3 clamp
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `v_dot4_i32_i8 v1, v1, v2, v3 clamp` to `v_and_b32 v4, 255, v1\nv_dot4_i32_i8 v3, v4, v2, v3 clamp\nv_xor_b32 v1, v1, v4\nv_dot4_i32_i8 v1, v1, v2, v3 clamp`
define amdgpu_cs void @dot_clamps_once(ptr addrspace(3) %out, i32 %a, i32 %b, i32 %c, i32 %spare) {
  %r = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 %c, i1 true)
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- dual_issue_limits
; A VOPD pair needs wave32, and its sources must lie in different banks.
; CODE: v_dual_mov_b32 v4, v1 :: v_dual_mov_b32 v3, v2
; CODE: v_sub_nc_u32 v1, v4, v3
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile encoding AFTER code, `v_dual_mov_b32 v4, v1 :: v_dual_mov_b32 v3, v2` to `v_mov_b32 v5, v2\nv_dual_add_f32 v4, v1, v1 :: v_dual_add_f32 v3, v5, v5\nv_mov_b32 v4, v1\nv_mov_b32 v3, v2`
; WITH: -mcpu=gfx1100 -mtriple=amdgcn-- -mattr=+wavefrontsize64
; IS: miscompile encoding AFTER code
define amdgpu_cs void @dual_issue_limits(ptr addrspace(3) %out, i32 %a, i32 %b) {
  %r = sub i32 %a, %b
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- integer_clamp
; Clamp saturates integers from gfx8, although the Vega manual calls that new.
; CODE: v_add_u32_e64 v1, vcc, v1, v2 clamp
; CODE: s_mov_b32 m0, -1
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx803 -mtriple=amdgcn--
; IS: proved
; IS: proved AFTER code
; IS: miscompile value AFTER code, ` clamp` to ``
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; IS: miscompile encoding AFTER code, `v_add_u32` to `v_add_i32`
define amdgpu_cs void @integer_clamp(ptr addrspace(3) %out, i32 %a, i32 %b, i32 %c) {
  %r = call i32 @llvm.uadd.sat.i32(i32 %a, i32 %b)
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- clamp_ignored
; v_add3_u32 does not saturate, and takes no clamp.
; CODE: v_add_u32_e64 v1, v1, v2 clamp
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile encoding AFTER code, `v_add_u32_e64 v1, v1, v2` to `v_add3_u32 v1, v1, v2, 0`
define amdgpu_cs void @clamp_ignored(ptr addrspace(3) %out, i32 %a, i32 %b, i32 %c) {
  %r = call i32 @llvm.uadd.sat.i32(i32 %a, i32 %b)
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- shift_count
; A 16-bit shift uses four bits of its count, which comes first.
; CODE: v_lshlrev_b16 v1, v2, v1
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `v2, v1` to `v1, v2`
; IS: miscompile value AFTER code, `v_lshlrev_b16 v1, v2, v1` to `v_lshlrev_b32 v1, v2, v1\nv_and_b32 v1, 0xffff, v1`
define amdgpu_cs void @shift_count(ptr addrspace(3) %out, i16 %a, i16 %b) {
  %n = and i16 %b, 15
  %s = shl i16 %a, %n
  %r = zext i16 %s to i32
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- field_width
; A width of 32 is a whole word to s_bfe, and nothing to v_bfe.
; CODE: s_bfe_u32 s0, s0, 0x200000
; CODE: v_mov_b32 v1, s0
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `0x200000` to `0x800000`
; IS: miscompile value AFTER code, `v_mov_b32 v1, s0` to `v_bfe_u32 v1, s0, 0, 32`
define amdgpu_cs void @field_width(ptr addrspace(3) %out, i32 inreg %r) {
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- field_flag
; s_bfe sets SCC if the field is not zero.
; CODE: s_bfe_u32 s0, s0, 0x40008
; CODE: s_cselect_b32 s0, 3, 5
; CODE: v_mov_b32 v1, s0
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `s_cselect` to `s_bfe_u32 s1, s1, 0x40008\ns_cselect`
define amdgpu_cs void @field_flag(ptr addrspace(3) %out, i32 inreg %a, i32 inreg %b) {
  %field = and i32 %a, 3840
  %c = icmp ne i32 %field, 0
  %r = select i1 %c, i32 3, i32 5
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- carry_flag
; After s_add_u32, SCC is the carry.
; CODE: s_add_u32 s0, s0, s1
; CODE: s_cselect_b32 s0, 1, 0
; CODE: v_mov_b32 v1, s0
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `add_u32` to `add_i32`
define amdgpu_cs void @carry_flag(ptr addrspace(3) %out, i32 inreg %a, i32 inreg %b) {
  %s = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %a, i32 %b)
  %c = extractvalue { i32, i1 } %s, 1
  %r = zext i1 %c to i32
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- overflow_flag
; After s_add_i32, SCC is signed overflow.
; CODE: s_add_i32 s0, s0, s1
; CODE: s_cselect_b32 s0, 1, 0
; CODE: v_mov_b32 v1, s0
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `add_i32` to `add_u32`
define amdgpu_cs void @overflow_flag(ptr addrspace(3) %out, i32 inreg %a, i32 inreg %b) {
  %s = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %a, i32 %b)
  %c = extractvalue { i32, i1 } %s, 1
  %r = zext i1 %c to i32
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- permute_constants
; Selectors 8 to 11 spread a sign bit, 12 gives zero, and higher ones give ones.
; CODE: s_mov_b32 s0, 0x0d0c0b08
; CODE: v_perm_b32 v1, v1, v2, s0
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: proved AFTER code, `0x0d0c` to `0xff0c`
; IS: miscompile value AFTER code, `0x0d0c` to `0x0c0c`
; IS: miscompile value AFTER code, `0x0d0c` to `0x0d0d`
; IS: miscompile value AFTER code, `0b08` to `0a08`
; IS: miscompile value AFTER code, `0b08` to `0b09`
define amdgpu_cs void @permute_constants(ptr addrspace(3) %out, i32 %a, i32 %b, i32 %c) {
  %up = shl i32 %b, 16
  %low = ashr i32 %up, 31
  %high = ashr i32 %a, 31
  %byte0 = and i32 %low, 255
  %byte1 = and i32 %high, 65280
  %both = or i32 %byte0, %byte1
  %r = or i32 %both, -16777216
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- align_bytes
; v_alignbyte uses two bits of its count.
; CODE: v_alignbyte_b32 v1, v1, v2, 1
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: proved AFTER code, `v2, 1` to `v2, 5`
; IS: miscompile value AFTER code, `v2, 1` to `v2, 8`
define amdgpu_cs void @align_bytes(ptr addrspace(3) %out, i32 %a, i32 %b, i32 %c) {
  %r = call i32 @llvm.fshr.i32(i32 %a, i32 %b, i32 8)
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- absolute_difference
; v_sad_u32 compares without a sign.
; CODE: v_sad_u32 v1, v1, v2, 0
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `v_sad_u32 v1, v1, v2, 0` to `v_max_i32 v3, v1, v2\nv_min_i32 v1, v1, v2\nv_sub_u32 v1, v3, v1`
define amdgpu_cs void @absolute_difference(ptr addrspace(3) %out, i32 %a, i32 %b, i32 %c) {
  %high = call i32 @llvm.umax.i32(i32 %a, i32 %b)
  %low = call i32 @llvm.umin.i32(i32 %a, i32 %b)
  %r = sub i32 %high, %low
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- bit_count
; v_bcnt adds its second source.
; CODE: v_bcnt_u32_b32 v1, v1, 0
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `v1, 0` to `v1, v2`
define amdgpu_cs void @bit_count(ptr addrspace(3) %out, i32 %a, i32 %b, i32 %c) {
  %r = call i32 @llvm.ctpop.i32(i32 %a)
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- compare_clears_inactive
; A compare writes zero for inactive lanes, so its mask is safe to use as EXEC.
; CODE: v_cmp_eq_u32 vcc, v1, v1
; CODE: s_mov_b64 exec, vcc
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile stray-access AFTER code, `v_cmp_eq` to `v_cmp_ne`, `s_mov_b64 exec` to `s_not_b64 exec`
define amdgpu_cs void @compare_clears_inactive(ptr addrspace(3) %out, i32 %r) {
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- legacy_multiply
; A legacy product with zero is zero, even beside an infinity. It is not modelled.
; CODE: v_mul_f32 v1, v1, v2
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `v_mul_f32` to `v_mul_legacy_f32`
define amdgpu_cs void @legacy_multiply(ptr addrspace(3) %out, float %a, float %b) {
  %r = fmul float %a, %b
  store float %r, ptr addrspace(3) %out
  ret void
}

;--- half_mad_flushes
; v_mad_f16 flushes denormals in every mode.
; CODE: v_fma_f16 v1, v1, 1.0, v1
; CODE: ds_write_b16 v0, v1
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `v_fma_f16` to `v_mad_f16`
define amdgpu_cs void @half_mad_flushes(ptr addrspace(3) %out, half %a) {
  %r = call half @llvm.fma.f16(half %a, half 1.0, half %a)
  store half %r, ptr addrspace(3) %out
  ret void
}

;--- nan_without_modes
; gfx12 has no mode that lets NaN through a clamp.
; CODE: v_max_num_f32_e64 v1, v1, v1 clamp
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, ` clamp` to ``
define amdgpu_cs void @nan_without_modes(ptr addrspace(3) %out, float %a) "amdgpu-dx10-clamp"="false" {
  %positive = fcmp ogt float %a, 0.0
  %low = select i1 %positive, float %a, float 0.0
  %above = fcmp ogt float %low, 1.0
  %r = select i1 %above, float 1.0, float %low
  store float %r, ptr addrspace(3) %out
  ret void
}

;--- output_modifier_ignored
; With denormal results kept, gfx11 ignores the output modifier and gfx12 applies it.
; CODE: v_mul_f32_e64 v1, 1.0, v1 mul:2
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; IS: proved AFTER code
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: miscompile value AFTER code
; IS: proved AFTER code, ` mul:2` to ``
define amdgpu_cs void @output_modifier_ignored(ptr addrspace(3) %out, float %a) {
  %r = fmul float %a, 1.0
  store float %r, ptr addrspace(3) %out
  ret void
}

;--- output_modifier_zero
; The output modifier turns -0 into +0.
; CODE: v_mul_f32_e64 v1, 1.0, v1 mul:2
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: miscompile value AFTER code
; IS: proved AFTER code, `v_mul_f32_e64 v1, 1.0, v1 mul:2` to `v_mul_f32 v1, 2.0, v1`
define amdgpu_cs void @output_modifier_zero(ptr addrspace(3) %out, float %a) "denormal-fp-math-f32"="preserve-sign" {
  %r = fmul float %a, 2.0
  store float %r, ptr addrspace(3) %out
  ret void
}

;--- output_modifier_applied
; Where results are flushed and the sign of zero is free, the output modifier scales.
; CODE: v_mul_f32_e64 v1, 1.0, v1 mul:2
; CODE: ds_write_b32 v0, v1
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile value AFTER code, `mul:2` to `mul:4`
define amdgpu_cs void @output_modifier_applied(ptr addrspace(3) %out, float %a) "denormal-fp-math-f32"="preserve-sign" {
  %r = fmul nsz float %a, 2.0
  store float %r, ptr addrspace(3) %out
  ret void
}

;--- halves_of_high_registers
; A 32-bit encoding reaches the halves of v0 to v127 only.
; CODE: s_load_b32 s0, s[4:5], 0x0
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_mov_b32 v0, s0
; CODE: v_mov_b16_e64 v128.h, 7
; CODE: ds_store_b16_d16_hi v0, v128
; WITH: -mcpu=gfx1100
; IS: proved AFTER code, spare, `next_free_vgpr 8` to `next_free_vgpr 129`
; IS: miscompile encoding AFTER code, spare, `next_free_vgpr 8` to `next_free_vgpr 129`, `_e64` to `_e32`
define amdgpu_kernel void @halves_of_high_registers(ptr addrspace(3) %out) {
  store i16 7, ptr addrspace(3) %out
  ret void
}
