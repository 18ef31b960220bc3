; Rules of the hardware, and the state in which it starts a kernel.

;--- entry_state
; The descriptor changes and the code stays.
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `workgroup_id_z 1` to `workgroup_id_z 0`
; IS: proved AFTER `workitem_id 2` to `workitem_id 1`
; IS: proved AFTER `workgroup_id_x 1` to `workgroup_id_x 0`, `s15` to `s14`
; IS: miscompile value AFTER `workgroup_id_x 1` to `workgroup_id_x 0`
; IS: miscompile value AFTER `workgroup_id_y 1` to `workgroup_id_y 0`
; IS: miscompile value AFTER `workitem_id 2` to `workitem_id 0`
; IS: miscompile value AFTER `user_sgpr_count 14` to `user_sgpr_count 15`
; IS: miscompile addressing or miscompile stray-access AFTER `sgpr_queue_ptr 1` to `sgpr_queue_ptr 0`, `user_sgpr_count 14` to `user_sgpr_count 12`, `s15` to `s13`
; IS: proved AFTER `sgpr_queue_ptr 1` to `sgpr_queue_ptr 0`, `user_sgpr_count 14` to `user_sgpr_count 12`, `s15` to `s13`, `s[8:9]` to `s[6:7]`
; IS: miscompile abi AFTER `kernarg_size 264` to `kernarg_size 2`
define amdgpu_kernel void @entry_state(ptr addrspace(3) %p) {
  %group = call i32 @llvm.amdgcn.workgroup.id.y()
  %id = call i32 @llvm.amdgcn.workitem.id.y()
  %r = add i32 %group, %id
  store i32 %r, ptr addrspace(3) %p
  ret void
}

;--- entry_state_bare
; With no descriptor, the compiler's record says where the inputs are.
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER `v1, s9` to `v1, s8`
; IS: miscompile addressing or miscompile stray-access AFTER `s[4:5]` to `s[2:3]`
; IS: miscompile addressing or miscompile stray-access AFTER `0x24` to `0x0`
define amdgpu_kernel void @entry_state_bare(ptr addrspace(3) %p) {
  %group = call i32 @llvm.amdgcn.workgroup.id.y()
  store i32 %group, ptr addrspace(3) %p
  ret void
}

;--- arguments
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER `s_bfe_i32` to `s_bfe_u32`
; IS: miscompile value AFTER `s2, s1, 16` to `s2, s1, 8`
; IS: proved AFTER `s_lshr_b32` to `s_ashr_i32`
; WITH: -mcpu=gfx900
; Registers beyond the descriptor's allocation.
; IS: miscompile abi AFTER `v_mov_b32_e32 v1, s1\nds_write_b16 v0, v1` to `v_mov_b32_e32 v4, s1\nds_write_b16 v0, v4`
; IS: proved AFTER `v_mov_b32_e32 v1, s1\nds_write_b16 v0, v1` to `v_mov_b32_e32 v4, s1\nds_write_b16 v0, v4`, `next_free_vgpr 2` to `next_free_vgpr 5`
; IS: miscompile abi AFTER `s_lshr_b32 s2` to `s_lshr_b32 s40`, `s1, s1, s2` to `s1, s1, s40`
; IS: proved AFTER `s_lshr_b32 s2` to `s_lshr_b32 s40`, `s1, s1, s2` to `s1, s1, s40`, `next_free_sgpr 10` to `next_free_sgpr 41`
define amdgpu_kernel void @arguments(ptr addrspace(3) %p, i8 %a, i16 %b) {
  %x = sext i8 %a to i16
  %r = sub i16 %x, %b
  store i16 %r, ptr addrspace(3) %p
  ret void
}

;--- waits
; Vector loads return in order.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906 -mtriple=amdgcn--
; WITH: -mcpu=gfx1030
; IS: proved
; IS: proved AFTER `vmcnt(1)` to `vmcnt(0)`
; IS: miscompile missing-wait AFTER `vmcnt(1)` to `vmcnt(2)`
; IS: miscompile missing-wait AFTER `vmcnt(0)` to `vmcnt(1)`
; IS: miscompile missing-wait AFTER `vmcnt(0)` to `lgkmcnt(0)`
; WITH: -mcpu=gfx900
; The load would land on top of the new value.
; IS: miscompile missing-wait AFTER drop `vmcnt(0)`, `v_xor_b32_e32 v0, v0, v2` to `v_mov_b32 v2, 0`
; With XNACK, a replayed clause needs its address again.
; IS: miscompile hazard AFTER `global_load_dword v2, v0` to `global_load_dword v0, v0`, `v_mul_lo_u32 v0` to `v_mul_lo_u32 v2`
; WITH: -mcpu=gfx900 -mattr=-xnack
; IS: proved
; WITH: -mcpu=gfx1201
; IS: proved
; IS: miscompile missing-wait AFTER `s_wait_loadcnt 0x0` to `s_wait_loadcnt 0x1`
; IS: miscompile missing-wait AFTER `s_wait_kmcnt` to `s_wait_dscnt`
define amdgpu_kernel void @waits(ptr addrspace(1) %p, ptr addrspace(3) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %a = getelementptr inbounds i32, ptr addrspace(1) %p, i32 %id
  %b = getelementptr inbounds i32, ptr addrspace(1) %a, i32 100
  %x = load i32, ptr addrspace(1) %a
  %y = load i32, ptr addrspace(1) %b
  %m = mul i32 %x, %x
  %r = xor i32 %m, %y
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- scalar_waits
; Scalar loads return in any order.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile missing-wait AFTER `s_waitcnt lgkmcnt(0)\ns_sub_i32 s0, s5, s6` to `s_waitcnt lgkmcnt(1)\ns_mov_b32 s7, s5\ns_waitcnt lgkmcnt(0)\ns_sub_i32 s0, s7, s6`
; IS: proved AFTER `s_sub_i32 s0, s5, s6` to `s_mov_b32 s7, s5\ns_sub_i32 s0, s7, s6`
define amdgpu_kernel void @scalar_waits(ptr addrspace(4) %p, ptr addrspace(4) %q, ptr addrspace(3) %out) {
  %x = load i32, ptr addrspace(4) %p
  %y = load i32, ptr addrspace(4) %q
  %r = sub i32 %x, %y
  store i32 %r, ptr addrspace(3) %out
  ret void
}

;--- store_data
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; IS: proved
; IS: miscompile missing-wait AFTER `s_endpgm` to `v_mov_b32 v1, 0\ns_endpgm`
; IS: proved AFTER `s_endpgm` to `s_waitcnt expcnt(0)\nv_mov_b32 v1, 0\ns_endpgm`
; IS: miscompile value AFTER `s_mov_b32 s2, -1` to `s_mov_b32 s2, 0`
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile hazard AFTER `s_endpgm` to `v_mov_b32 v1, 0\ns_endpgm`
; IS: proved AFTER `s_endpgm` to `s_nop 0\nv_mov_b32 v1, 0\ns_endpgm`
; IS: miscompile hazard AFTER `global_store` to `v_mov_b32 v4, s0\nv_readfirstlane_b32 s0, v4\nv_mov_b32 v4, 0\ns_nop 2\nglobal_store`
; IS: proved AFTER `global_store` to `v_mov_b32 v4, s0\nv_readfirstlane_b32 s0, v4\nv_mov_b32 v4, 0\ns_nop 3\nglobal_store`
define amdgpu_kernel void @store_data(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %v = insertelement <4 x i32> <i32 0, i32 1, i32 2, i32 3>, i32 %id, i32 0
  store <4 x i32> %v, ptr addrspace(1) %p
  ret void
}

;--- dot_hazard
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile value AFTER `s1, s1, 0` to `s1, s1, 1`
; IS: miscompile value AFTER `v_dot4_u32_u8` to `v_dot4_i32_i8`
; WITH: -mcpu=gfx942
; IS: miscompile hazard AFTER drop `s_nop`
; IS: miscompile hazard AFTER `s_nop 1` to `s_nop 0`
; IS: proved AFTER `s_nop 1` to `s_nop 0\nv_nop`
define amdgpu_kernel void @dot_hazard(ptr addrspace(3) %p, i32 %x) {
  %d = call i32 @llvm.amdgcn.udot4(i32 %x, i32 %x, i32 0, i1 false)
  store i32 %d, ptr addrspace(3) %p
  ret void
}

;--- lds_limit
; M0 limits LDS before gfx9.
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; WITH: -mcpu=gfx803
; IS: proved
; IS: miscompile addressing AFTER drop `s_mov_b32 m0`
; IS: miscompile addressing AFTER `m0, -1` to `m0, 0x100`
; IS: proved AFTER `m0, -1` to `m0, 0x10000`
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; IS: miscompile addressing AFTER drop `s0, s0, 16`, `v1, v0` to `v1, v0 offset:16`
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `ds_write_b32` to `s_mov_b32 m0, 0\nds_write_b32`
; IS: miscompile encoding AFTER `offset:16` to `offset:65552`
define amdgpu_kernel void @lds_limit(ptr addrspace(3) %p, i32 %i) {
  %b = getelementptr i8, ptr addrspace(3) %p, i32 %i
  %q = getelementptr i8, ptr addrspace(3) %b, i32 16
  store i32 7, ptr addrspace(3) %q
  ret void
}

;--- misaligned
; Only amdhsa runs in unaligned mode.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: miscompile addressing AFTER drop `offset:1`, `v1, 6` to `v1, 0x706`, `ds_write_b8` to `ds_write_b16`
define amdgpu_kernel void @misaligned(ptr addrspace(3) %p) {
  store i16 1798, ptr addrspace(3) %p, align 1
  ret void
}

;--- buffer_pointer
; On gfx6 the pointer goes into a buffer descriptor unmasked.
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; WITH: -mcpu=gfx803
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile value AFTER `, 3, v` to `, 4, v`
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; IS: miscompile value AFTER `buffer_load_sshort` to `buffer_load_ushort`
; IS: unknown AFTER drop `s_mov_b32 s3, 0xf000`
; WITH: -mcpu=gfx803
; IS: miscompile stray-access or miscompile value AFTER `v_addc_u32_e32 v3, vcc, 0, v1, vcc` to `v_mov_b32 v3, v1`
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; All three ids are packed in v0.
; IS: miscompile stray-access AFTER drop `v_and_b32_e32 v0, 0x3ff`
; WITH: -mcpu=gfx1100
; IS: miscompile value AFTER `3, v0.l` to `3, v0.h`
define amdgpu_kernel void @buffer_pointer(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %a = getelementptr inbounds i16, ptr addrspace(1) %p, i32 %id
  %b = getelementptr inbounds i16, ptr addrspace(1) %a, i32 8
  %v = load i16, ptr addrspace(1) %b
  %r = ashr i16 %v, 3
  store i16 %r, ptr addrspace(1) %a
  ret void
}

;--- group_ids
; WITH: -mcpu=gfx1201
; IS: proved
; IS: miscompile value AFTER `ttmp7` to `ttmp9`
; IS: miscompile value AFTER `s_and_b32 s1, ttmp7, 0xffff` to `s_mov_b32 s1, ttmp7`
; IS: miscompile value AFTER `v0, 20, 10` to `v0, 10, 10`
define amdgpu_kernel void @group_ids(ptr addrspace(3) %p) {
  %y = call i32 @llvm.amdgcn.workgroup.id.y()
  %id = call i32 @llvm.amdgcn.workitem.id.z()
  %r = add i32 %y, %id
  store i32 %r, ptr addrspace(3) %p
  ret void
}

;--- half_load
; With ECC, a 16-bit load may clear the other half.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx906
; WITH: -mcpu=gfx906 -mattr=-sramecc
; IS: proved
; WITH: -mcpu=gfx906
; IS: miscompile value AFTER `ds_read_u16 v0, v0` to `v_mov_b32 v2, 5\nds_read_u16_d16_hi v2, v0`, `v_lshl_or_b32 v0, v0, 16, 5` to `v_mov_b32 v0, v2`, spare
define amdgpu_kernel void @half_load(ptr addrspace(3) %p, ptr addrspace(3) %out) {
  %h = load i16, ptr addrspace(3) %p
  %v = insertelement <2 x i16> <i16 5, i16 0>, i16 %h, i32 1
  store <2 x i16> %v, ptr addrspace(3) %out
  ret void
}

;--- program_registers
; Without a descriptor, the driver takes the modes from the configuration section.
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER `11468864` to `11272256`
; IS: miscompile abi AFTER `v_mul_f32_e32 v1` to `v_mul_f32_e32 v9`, `ds_write_b32 v0, v1` to `ds_write_b32 v0, v9`
define amdgpu_kernel void @program_registers(ptr addrspace(3) %p) {
  %x = load float, ptr addrspace(3) %p
  %r = fmul float %x, 0.5
  store float %r, ptr addrspace(3) %p
  ret void
}

;--- unaligned_scalar
; Scalar loads drop the low address bits, even in unaligned mode.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile addressing AFTER `global_load_dword v0, v0, s[0:1]` to `s_load_dword s3, s[0:1], 0x0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v0, s3`
define amdgpu_kernel void @unaligned_scalar(ptr addrspace(4) %p, ptr addrspace(3) %out) {
  %v = load i32, ptr addrspace(4) %p, align 2
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- paired_words
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; IS: miscompile addressing AFTER `ds_read2_b32 v[0:1], v0 offset1:1` to `ds_read_b64 v[0:1], v0`
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `ds_read2_b32 v[0:1], v0 offset1:1` to `ds_read_b64 v[0:1], v0`
define amdgpu_kernel void @paired_words(ptr addrspace(3) %p, ptr addrspace(1) %out) {
  %v = load i64, ptr addrspace(3) %p, align 4
  store i64 %v, ptr addrspace(1) %out
  ret void
}

;--- mask_hazard
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1030
; WITH: -mcpu=gfx1030 -mattr=+wavefrontsize64
; WITH: -mcpu=gfx1201
; IS: proved
; IS: miscompile value AFTER `9, 3` to `3, 9`
; WITH: -mcpu=gfx942
; IS: miscompile hazard AFTER `ds_write_b32` to `v_readfirstlane_b32 s0, v1\ns_nop 0\nv_mov_b32 v1, s0\nds_write_b32`
; IS: proved AFTER `ds_write_b32` to `v_readfirstlane_b32 s0, v1\ns_nop 1\nv_mov_b32 v1, s0\nds_write_b32`
; WITH: -mcpu=gfx1030
; IS: miscompile encoding AFTER `wavefront_size32 1` to `wavefront_size32 0`
define amdgpu_kernel void @mask_hazard(ptr addrspace(3) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp ult i32 %id, 5
  %r = select i1 %c, i32 3, i32 9
  store i32 %r, ptr addrspace(3) %p
  ret void
}

;--- saturating_dot
; The gfx12 manual says that this instruction ignores clamp.
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile value AFTER ` clamp` to ``
; WITH: -mcpu=gfx1201
; IS: unknown "clamp"
define amdgpu_kernel void @saturating_dot(ptr addrspace(3) %p, i32 %x, i32 %y) {
  %d = call i32 @llvm.amdgcn.udot4(i32 %x, i32 %x, i32 %y, i1 true)
  store i32 %d, ptr addrspace(3) %p
  ret void
}

;--- dual_issue
; Both halves read before either writes.
; WITH: -mcpu=gfx1100
; IS: proved
; IS: proved AFTER `v_dual_mov_b32 v0, 7 :: v_dual_mov_b32 v1, s0` to `v_mov_b32 v1, 7\nv_mov_b32 v0, s0\nv_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, v0`
; IS: miscompile encoding AFTER `v_dual_mov_b32 v1, s0` to `v_dual_mov_b32 v2, s0`
define amdgpu_kernel void @dual_issue(ptr addrspace(3) %p) {
  store i32 7, ptr addrspace(3) %p
  ret void
}

;--- released_registers
; WITH: -mcpu=gfx1100
; IS: proved
; IS: proved AFTER `s_endpgm` to `s_nop 0\ns_sendmsg sendmsg(MSG_DEALLOC_VGPRS)\ns_endpgm`
; IS: miscompile abi AFTER `global_store` to `s_nop 0\ns_sendmsg sendmsg(MSG_DEALLOC_VGPRS)\nglobal_store`
define amdgpu_kernel void @released_registers(ptr addrspace(1) %p) "amdgpu-flat-work-group-size"="1,64" {
  store i32 7, ptr addrspace(1) %p
  ret void
}

;--- half_clamped_in_single
; gfx7 clamps before it rounds to half, which gives the same result.
; WITH: -mcpu=gfx700
; IS: proved
; IS: miscompile value AFTER `v_mul_f32` to `v_add_f32`
define amdgpu_kernel void @half_clamped_in_single(ptr addrspace(1) %p, half %a, half %b) {
  %product = fmul half %a, %b
  %low = call half @llvm.maxnum.f16(half %product, half 0.0)
  %clamped = call half @llvm.minnum.f16(half %low, half 1.0)
  store half %clamped, ptr addrspace(1) %p
  ret void
}

;--- divided_by_constants
; WITH: -mcpu=gfx942
; IS: proved
; IS: miscompile value AFTER `0x24924925` to `0x24924924`
; IS: miscompile value AFTER `0x66666667` to `0x66666666`
define amdgpu_kernel void @divided_by_constants(ptr addrspace(3) %p, ptr addrspace(3) %q, i32 %x) {
  %quotient = udiv i32 %x, 7
  %remainder = srem i32 %x, 10
  store i32 %quotient, ptr addrspace(3) %p
  store i32 %remainder, ptr addrspace(3) %q
  ret void
}

;--- scaled_by_ldexp
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `], 7` to `], 6`
define amdgpu_kernel void @scaled_by_ldexp(ptr addrspace(3) %p, double %x) {
  %scaled = fmul double %x, 128.0
  store double %scaled, ptr addrspace(3) %p
  ret void
}

;--- store_data_long_ago
; With seven later stores issued, the first has read its data.
; WITH: -mcpu=gfx600 -mtriple=amdgcn-- -O1
; IS: proved
define amdgpu_kernel void @store_data_long_ago(i32 %i, ptr addrspace(3) %out, ptr addrspace(3) %in) {
  %bits = load <11 x i1>, ptr addrspace(3) %in, align 2
  %index = and i32 %i, 7
  %bit = extractelement <11 x i1> %bits, i32 %index
  store i1 %bit, ptr addrspace(3) %out, align 4
  ret void
}

;--- export_order
; Only exports of one kind finish in order.
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; IS: proved AFTER `s_endpgm` to `s_waitcnt expcnt(1)\nv_mov_b32 v1, 0\ns_endpgm`
; IS: miscompile missing-wait AFTER `s_endpgm` to `s_waitcnt expcnt(2)\nv_mov_b32 v1, 0\ns_endpgm`
; IS: miscompile missing-wait AFTER `s_endpgm` to `s_waitcnt expcnt(1)\nv_mov_b32 v0, 0\ns_endpgm`
define amdgpu_vs void @export_order(float %a, float %b, float %c) {
  call void @llvm.amdgcn.exp.f32(i32 12, i32 15, float %a, float %a, float %a, float %a, i1 true, i1 false)
  call void @llvm.amdgcn.exp.f32(i32 32, i32 15, float %b, float %b, float %b, float %b, i1 false, i1 false)
  call void @llvm.amdgcn.exp.f32(i32 33, i32 15, float %c, float %c, float %c, float %c, i1 false, i1 false)
  ret void
}

;--- export_limit
; Seven exports may be pending, so of eight only the first has surely finished.
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved AFTER `s_endpgm` to `v_mov_b32 v0, 0\ns_endpgm`
; IS: miscompile missing-wait AFTER `s_endpgm` to `v_mov_b32 v1, 0\ns_endpgm`
define amdgpu_vs void @export_limit(float %a, float %b, float %c) {
  call void @llvm.amdgcn.exp.f32(i32 32, i32 15, float %a, float %a, float %a, float %a, i1 false, i1 false)
  call void @llvm.amdgcn.exp.f32(i32 33, i32 15, float %b, float %b, float %b, float %b, i1 false, i1 false)
  call void @llvm.amdgcn.exp.f32(i32 34, i32 15, float %c, float %c, float %c, float %c, i1 false, i1 false)
  call void @llvm.amdgcn.exp.f32(i32 35, i32 15, float %c, float %c, float %c, float %c, i1 false, i1 false)
  call void @llvm.amdgcn.exp.f32(i32 36, i32 15, float %c, float %c, float %c, float %c, i1 false, i1 false)
  call void @llvm.amdgcn.exp.f32(i32 37, i32 15, float %c, float %c, float %c, float %c, i1 false, i1 false)
  call void @llvm.amdgcn.exp.f32(i32 38, i32 15, float %c, float %c, float %c, float %c, i1 false, i1 false)
  call void @llvm.amdgcn.exp.f32(i32 39, i32 15, float %c, float %c, float %c, float %c, i1 false, i1 false)
  ret void
}

;--- vccz_after_scalar_load
; WITH: -mcpu=gfx700
; IS: proved
; IS: miscompile hazard "VCCZ" AFTER `s_cbranch_vcc` to `s_load_dword s4, s[8:9], 0x0\ns_waitcnt lgkmcnt(0)\ns_cbranch_vcc`
define amdgpu_kernel void @vccz_after_scalar_load(ptr addrspace(3) %p, float %x) {
  %c = fcmp oeq float %x, 0.0
  br i1 %c, label %then, label %end
then:
  store i32 1, ptr addrspace(3) %p
  br label %end
end:
  ret void
}

;--- export_without_graphics
; No run of it is defined on a processor that has no graphics pipeline.
; WITH: -mcpu=gfx942 -mtriple=amdgcn--
; IS: vacuous "graphics"
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; IS: miscompile encoding AFTER `mrt0` to `mrt9`
define amdgpu_ps void @export_without_graphics(float %x) {
  call void @llvm.amdgcn.exp.f32(i32 0, i32 15, float %x, float %x, float %x, float %x, i1 true, i1 true)
  ret void
}

;--- flat_counts_as_lds
; From gfx10 the flat store is counted in order behind the LDS load.
; WITH: -mcpu=gfx1031
; IS: proved
; IS: miscompile missing-wait AFTER `lgkmcnt(1)` to `lgkmcnt(2)`
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile missing-wait AFTER `flat_store_byte v[4:5], v6` to `flat_store_byte v[4:5], v6\ns_waitcnt lgkmcnt(1)\nv_mov_b32 v2, v2`
define amdgpu_kernel void @flat_counts_as_lds(ptr %wide, ptr %narrow, ptr addrspace(3) %p) {
  %v = load i64, ptr addrspace(3) %p
  store i8 1, ptr %narrow
  store i64 %v, ptr %wide
  ret void
}
