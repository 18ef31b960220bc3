; Dependencies that the hardware leaves to the code, from gfx10 on and on CDNA.

;--- rewritten_sgpr
; On gfx12 an SGPR that the vector ALU has read is not forwarded when it is written.
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: proved AFTER code, `s_wait_alu 0xfffe` to `s_wait_alu depctr_sa_sdst(0)`
; IS: miscompile hazard "sa_sdst" AFTER code, drop `s_wait_alu`
; IS: miscompile hazard "sa_sdst" AFTER code, `0xfffe` to `0xfffd`
; CODE: v_mov_b32 v1, s0
; CODE: s_add_co_i32 s0, s0, 1
; CODE: s_wait_alu 0xfffe
; CODE: v_mov_b32 v1, s0
; CODE: ds_store_b32 v0, v1
define amdgpu_cs void @rewritten_sgpr(i32 inreg %x, ptr addrspace(3) %p) {
  %y = add i32 %x, 1
  store i32 %y, ptr addrspace(3) %p
  ret void
}

;--- callers_images
; WITH: -mcpu=gfx1201
; IS: proved
; IS: miscompile hazard "image sample" AFTER drop `s_wait_samplecnt`
; IS: miscompile hazard "ray query" AFTER drop `s_wait_bvhcnt`
; IS: proved AFTER drop `s_wait_bvhcnt`, `s_wait_samplecnt 0x0` to `s_wait_idle`
define i32 @callers_images(i32 %a) {
  %r = add i32 %a, 1
  ret i32 %r
}

;--- overwritten_operand
; On gfx10.1 a store can read its SGPRs after the next scalar instruction has written them.
; WITH: -mcpu=gfx1010 -mtriple=amdgcn--
; IS: miscompile hazard "vm_vsrc" AFTER code
; IS: proved AFTER code, `s_mov_b32 s0, 0` to `v_nop\ns_mov_b32 s0, 0`
; IS: proved AFTER code, `s_mov_b32 s0, 0` to `s_waitcnt_depctr 0xffe3\ns_mov_b32 s0, 0`
; IS: miscompile hazard "EXEC" AFTER code, `s_mov_b32 s0, 0` to `v_nop\ns_mov_b32 s4, exec_lo\nv_cmpx_eq_u32 0, v1`
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: proved AFTER code
; CODE: v_mov_b32 v1, 0
; CODE: global_store_dword v1, v0, s[0:1]
; CODE: s_mov_b32 s0, 0
define amdgpu_cs void @overwritten_operand(ptr addrspace(1) inreg %p, i32 %x) {
  store i32 %x, ptr addrspace(1) %p
  ret void
}

;--- transcendental
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile hazard "transcendental" AFTER drop `s_waitcnt_depctr`
; WITH: -mcpu=gfx1150
; IS: proved
define float @transcendental(float %x) {
  %y = call float @llvm.amdgcn.rcp.f32(float %x)
  %r = fadd float %y, %y
  ret float %r
}

;--- clause
; WITH: -mcpu=gfx1100
; IS: proved
; IS: unknown "in a clause" AFTER `s_clause 0x1` to `s_clause 0x2`
define i32 @clause(ptr addrspace(1) %p) {
  %q = getelementptr i32, ptr addrspace(1) %p, i32 64
  %a = load i32, ptr addrspace(1) %p
  %b = load i32, ptr addrspace(1) %q
  %r = sub i32 %a, %b
  ret i32 %r
}

;--- through_agpr
; WITH: -mcpu=gfx908
; IS: proved AFTER `s_setpc` to `s_nop 1\nv_accvgpr_write_b32 a0, v0\ns_nop 2\nv_accvgpr_read_b32 v0, a0\ns_setpc`
; IS: miscompile hazard "moved to an AGPR" AFTER `s_setpc` to `s_nop 0\nv_accvgpr_write_b32 a0, v0\ns_nop 2\nv_accvgpr_read_b32 v0, a0\ns_setpc`
; IS: miscompile hazard "an AGPR is read" AFTER `s_setpc` to `s_nop 1\nv_accvgpr_write_b32 a0, v0\ns_nop 1\nv_accvgpr_read_b32 v0, a0\ns_setpc`
define i32 @through_agpr(i32 %a) {
  %r = add i32 %a, 1
  ret i32 %r
}

;--- mask_read
; WITH: -mcpu=gfx942
; IS: proved
; IS: unknown "not by the manual's" AFTER drop `s_nop`
define i32 @mask_read(i32 %a, i32 %b, i32 %c) {
  %is = icmp ult i32 %a, %b
  %r = select i1 %is, i32 %a, i32 %c
  ret i32 %r
}

;--- replayed_base
; With XNACK a scalar load that may span two pages must keep its address.
; WITH: -mcpu=gfx90a -mtriple=amdgcn-- -mattr=+xnack
; IS: miscompile hazard "its own address" AFTER code
; WITH: -mcpu=gfx90a -mtriple=amdgcn-- -mattr=-xnack
; IS: proved AFTER code
; CODE: s_load_dwordx2 s[0:1], s[0:1], 0x0
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_mov_b32 v1, s1
; CODE: ds_write_b32 v0, v1
define amdgpu_cs void @replayed_base(ptr addrspace(4) inreg %p, ptr addrspace(3) %out) {
  %both = load <2 x i32>, ptr addrspace(4) %p, align 4
  %v = extractelement <2 x i32> %both, i32 1
  store i32 %v, ptr addrspace(3) %out
  ret void
}

;--- indexed
; A register that only an index names has to be waited for too.
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile missing-wait AFTER code, `lgkmcnt(0)` to `lgkmcnt(1)`
; CODE: s_and_b32 m0, s0, 1
; CODE: ds_read_b32 v1, v0
; CODE: ds_read_b32 v2, v0 offset:4
; CODE: s_waitcnt lgkmcnt(0)
; CODE: v_movrels_b32 v3, v1
; CODE: ds_write_b32 v0, v3
define amdgpu_cs void @indexed(i32 inreg %i, ptr addrspace(3) %p) {
  %both = load <2 x i32>, ptr addrspace(3) %p, align 4
  %bit = and i32 %i, 1
  %v = extractelement <2 x i32> %both, i32 %bit
  store i32 %v, ptr addrspace(3) %p
  ret void
}

;--- lower_half
; A store of the lower half need not wait for a load into the upper one, as LLVM 24 has it.
; WITH: -mcpu=gfx1150 -mtriple=amdgcn--
; IS: proved AFTER code
; IS: miscompile missing-wait AFTER code, `ds_store_b16 v1, v0` to `ds_store_b32 v1, v0`
; CODE: ds_load_u16_d16 v0, v1 offset:8
; CODE: ds_load_u16_d16_hi v0, v1 offset:10
; CODE: s_waitcnt lgkmcnt(1)
; CODE: ds_store_b16 v1, v0
; CODE: s_waitcnt lgkmcnt(1)
; CODE: ds_store_b16_d16_hi v1, v0 offset:2
define amdgpu_cs void @lower_half(i32 %unused, ptr addrspace(3) %to) {
  %from = getelementptr i32, ptr addrspace(3) %to, i32 2
  %value = load i32, ptr addrspace(3) %from
  store i32 %value, ptr addrspace(3) %to
  ret void
}
