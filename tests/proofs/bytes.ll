; What is proved is what the assembler made of the whole file.

;--- directives
; The code is what the assembler makes of the text.
; WITH: -mcpu=gfx900
; IS: proved
; IS: proved AFTER `ds_write_b32` to `; v_mov_b32 v0, 8\nds_write_b32`
; IS: proved AFTER `ds_write_b32` to `// v_mov_b32 v0, 8\nds_write_b32`
; IS: miscompile value AFTER `ds_write_b32` to `here: v_mov_b32 v0, 8\nds_write_b32`
; IS: miscompile value AFTER `ds_write_b32` to `.long 0x7e000288\nds_write_b32`
; IS: miscompile value AFTER `ds_write_b32 v1, v0` to `.if 0\nds_write_b32 v1, v0\n.endif`
; IS: miscompile value AFTER `ds_write_b32 v1, v0` to `.rept 0\nds_write_b32 v1, v0\n.endr`
; IS: miscompile value AFTER `ds_write_b32 v1, v0` to `.macro unused\nds_write_b32 v1, v0\n.endm`
; IS: miscompile value AFTER `ds_write_b32 v1, v0` to `.pushsection .data\nds_write_b32 v1, v0\n.popsection`
; IS: miscompile value AFTER `ds_write_b32 v1, v0` to `.subsection 1\nds_write_b32 v1, v0\n.subsection 0`
; IS: miscompile value AFTER `ds_write_b32 v1, v0` to `.p2alignl 6, 0x7e000288\nds_write_b32 v1, v0`
; IS: miscompile value AFTER `ds_write_b32 v1, v0` to `/*\nds_write_b32 v1, v0\n*/`
; IS: unsupported "gds" AFTER `ds_write_b32 v1, v0` to `ds_write_b32 v1, v0 gds`
; IS: miscompile value AFTER `ds_write_b32 v1, v0` to `x: .IF 0\nds_write_b32 v1, v0\n.ENDIF`
; IS: miscompile value AFTER `ds_write_b32` to `.LONG 0xbf810000\nds_write_b32`
; IS: miscompile value AFTER `ds_write_b32` to `.rep 2\nv_add_u32 v0, 1, v0\n.endr\nv_subrev_u32 v0, 1, v0\nds_write_b32`
; IS: proved AFTER `ds_write_b32` to `.rep 2\nv_add_u32 v0, 1, v0\n.endr\nv_subrev_u32 v0, 2, v0\nds_write_b32`
; IS: proved AFTER `ds_write_b32 v1, v0` to `.long 0xd81a0000, 0x00000001`
; IS: proved AFTER `ds_write_b32 v1, v0` to `.macro put to\nds_write_b32 \to, v0\n.endm\nput v1`
; The disassembler passes over bit 25 of this encoding, and the hardware may not.
; IS: unsupported "does not assemble to the same bytes" AFTER `ds_write_b32 v1, v0` to `.long 0xda1a0000, 0x00000001`
; IS: unsupported "cannot disassemble" AFTER `ds_write_b32` to `.long 0xffffffff\nds_write_b32`
; IS: unsupported "starts none of the function's instructions" AFTER `ds_write_b32` to `s_branch 1\nds_write_b32`
; IS: unknown "the assembler refuses the file" AFTER `.amdgpu_metadata` to `.unheard_of\n.amdgpu_metadata`
; IS: miscompile encoding "refuses a directive" AFTER `.amdhsa_ieee_mode 1` to `.amdhsa_ieee_mode 2`
; IS: miscompile abi AFTER drop `s_endpgm`
define amdgpu_kernel void @directives(ptr addrspace(3) %p) {
  store i32 7, ptr addrspace(3) %p
  ret void
}

;--- text_only
; LLVM cannot disassemble gfx6 and gfx7, so there each line must give the bytes that are in its place.
; WITH: -mcpu=gfx600 -mtriple=amdgcn--
; WITH: -mcpu=gfx700
; IS: proved
; IS: proved AFTER `ds_write_b32` to `s_nop 1\n.p2align 6\nds_write_b32`
; IS: proved AFTER `v0, 0x3039` to `v0, 12000+345`
; IS: miscompile value AFTER `v0, 0x3039` to `v0, 012345`
; IS: unsupported "no plain line" AFTER `ds_write_b32` to `.LONG 0xbf810000\nds_write_b32`
; IS: unsupported "no plain line" AFTER `ds_write_b32 v1, v0` to `.if 0\nds_write_b32 v1, v0\n.endif`
; IS: unsupported "no plain line" AFTER `ds_write_b32` to `.rep 2\nv_not_b32 v0, v0\n.endr\nv_not_b32 v0, v0\nds_write_b32`
define amdgpu_kernel void @text_only(ptr addrspace(3) %p) {
  store i32 12345, ptr addrspace(3) %p
  ret void
}

;--- spellings
; WITH: -mcpu=gfx1030
; IS: proved
; The assembler makes a literal of this, which has only the high word.
; IS: miscompile value AFTER `0.15915494309189532` to `0.15915494`
; IS: proved AFTER `v_mul_f64 v[0:1], v[0:1]` to `v_mov_b32 v8, v0\nv_mov_b32 v9, v1\nv_mul_f64 v[0:1], v[010:011]`
; IS: miscompile value AFTER `v_mul_f64 v[0:1], v[0:1]` to `v_mov_b32 v10, v0\nv_mov_b32 v11, v1\nv_mul_f64 v[0:1], v[010:011]`
; IS: miscompile abi "s_code_end" AFTER `s_setpc_b64` to `s_code_end\ns_setpc_b64`
define double @spellings(double %a) {
  %r = fmul double %a, 0x3FC45F306DC9C882
  ret double %r
}

;--- descriptor
; WITH: -mcpu=gfx942
; IS: proved
; IS: proved AFTER `.amdhsa_kernarg_size 272` to `.amdhsa_kernarg_size 0`
; IS: miscompile abi "kernarg size" AFTER `.amdhsa_kernarg_size 272` to `.amdhsa_kernarg_size 12`
; IS: unsupported "rounding mode" AFTER `.amdhsa_float_round_mode_32 0` to `# comment\n.amdhsa_float_round_mode_32 3`
; IS: unsupported "exceptions" AFTER `exception_fp_ieee_inexact 0` to `exception_fp_ieee_inexact 1`
; IS: unsupported "fp16 overflow" AFTER `fp16_overflow 0` to `fp16_overflow 1`
; IS: miscompile abi "more memory" AFTER `.amdhsa_group_segment_fixed_size 0` to `.amdhsa_group_segment_fixed_size 65540`
; IS: miscompile abi "256 bytes" AFTER `descriptor:` to `s_nop 0\ndescriptor:`
; IS: miscompile abi "64 bytes" AFTER `.amdhsa_kernel descriptor` to `.long 0\n.amdhsa_kernel descriptor`
; IS: miscompile abi "work-item ids" AFTER `vgpr_workitem_id 2` to `vgpr_workitem_id 3`
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile abi "needs 16" AFTER `user_sgpr_count 13` to `user_sgpr_count 8`
define amdgpu_kernel void @descriptor(ptr addrspace(1) %p, float %a, float %b) {
  %v = fadd float %a, %b
  store float %v, ptr addrspace(1) %p
  ret void
}

;--- special_sgprs
; VCC lies at the top of a wave's SGPRs, which come in sixteens.
; WITH: -mcpu=gfx803
; IS: proved
; IS: proved AFTER `s_endpgm` to `s_mov_b32 s15, 0\ns_endpgm`, `next_free_sgpr 1` to `next_free_sgpr 16`
; IS: miscompile abi "s15" AFTER `s_endpgm` to `s_mov_b32 s15, 0\ns_mov_b64 vcc, 0\ns_endpgm`, `next_free_sgpr 1` to `next_free_sgpr 16`
; IS: unknown "rounding up" AFTER `s_endpgm` to `s_mov_b32 s12, 0\ns_endpgm`
; IS: miscompile abi "s16" AFTER `s_endpgm` to `s_mov_b32 s16, 0\ns_endpgm`
define amdgpu_kernel void @special_sgprs() #0 {
  ret void
}
attributes #0 = { "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-flat-scratch-init" }

;--- split_group
; WITH: -mcpu=gfx90a
; IS: proved
; IS: miscompile abi "splits work-groups" AFTER `tg_split 0` to `tg_split 1`
define amdgpu_kernel void @split_group(ptr addrspace(3) %p) {
  store i32 7, ptr addrspace(3) %p
  ret void
}

;--- group_y
; WITH: -mcpu=gfx1200
; IS: proved
; IS: miscompile value AFTER `workgroup_id_y 1` to `workgroup_id_y 0`, `workgroup_id_z 1` to `workgroup_id_z 0`
; IS: unsupported "trap register" AFTER `s_and_b32` to `s_mov_b32 ttmp7, 0\ns_and_b32`
define amdgpu_kernel void @group_y(ptr addrspace(1) %p) {
  %y = call i32 @llvm.amdgcn.workgroup.id.y()
  store i32 %y, ptr addrspace(1) %p
  ret void
}

;--- metadata
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx700
; IS: proved
; IS: miscompile abi "%n at byte 12" AFTER `.offset:         12` to `.offset:         16`
; IS: miscompile abi "%lds at byte 8" AFTER `dynamic_shared_pointer` to `by_value`
; IS: miscompile abi "hidden_block_count_y at byte 20" AFTER `.offset:         20` to `.offset:         24`
; IS: miscompile abi "reads hidden_block_count_y" AFTER `hidden_block_count_y` to `hidden_none`
; IS: proved AFTER `hidden_block_count_x` to `hidden_none`
; IS: miscompile abi "descriptor's kernarg size" AFTER `.amdhsa_kernarg_size 272` to `.amdhsa_kernarg_size 20`
; IS: miscompile abi "metadata" AFTER `.kernarg_segment_size: 272` to `.kernarg_segment_size: 16`
; IS: miscompile abi "greatest size" AFTER `.max_flat_workgroup_size: 256` to `.max_flat_workgroup_size: 1024`
; IS: miscompile abi "wave size" AFTER `.wavefront_size: 64` to `.wavefront_size: 32`
; IS: miscompile abi "less LDS" AFTER `.group_segment_fixed_size: 4` to `.group_segment_fixed_size: 0`
; IS: miscompile abi "does not list" AFTER `metadata.kd` to `other.kd`
@word = addrspace(3) global i32 poison
define amdgpu_kernel void @metadata(ptr addrspace(1) %p, ptr addrspace(3) %lds, i32 %n) "amdgpu-flat-work-group-size"="1,256" {
  %all = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %all, i64 4
  %groups = load i32, ptr addrspace(4) %at
  store i32 %groups, ptr addrspace(1) %p
  store i32 %n, ptr addrspace(3) @word
  ret void
}

;--- aperture_argument
; Before gfx9 the code reads the aperture from an implicit argument that the IR never names.
; WITH: -mcpu=gfx803
; IS: proved
; IS: miscompile value AFTER `hidden_shared_base` to `hidden_none`
define amdgpu_kernel void @aperture_argument(ptr addrspace(1) %p, ptr addrspace(3) %lds) {
  %flat = addrspacecast ptr addrspace(3) %lds to ptr
  store ptr %flat, ptr addrspace(1) %p
  ret void
}

;--- preload
; Firmware that preloads arguments enters 256 bytes in, and older firmware at the start.
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx90a
; IS: proved
; IS: miscompile stray-access AFTER `preload_offset 0` to `preload_offset 1`
; IS: miscompile abi "past its end" AFTER `s_branch .LBB0_0\n.p2align	8` to `s_branch .LBB0_0`
; WITH: -mcpu=gfx942
; IS: miscompile value AFTER `preload_length 3` to `preload_length 2`
; IS: miscompile value AFTER drop `s_load_dword s`
define amdgpu_kernel void @preload(ptr addrspace(1) inreg %p, i32 inreg %x) {
  store i32 %x, ptr addrspace(1) %p
  ret void
}

;--- table
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1201
; WITH: -mcpu=gfx700
; IS: proved
; IS: miscompile value AFTER `.long	33` to `.long	34`
; IS: miscompile value AFTER `.Lsecond@rel32@lo` to `first@rel32@lo`, `.Lsecond@rel32@hi` to `first@rel32@hi`
; IS: miscompile abi "multiple of 4" AFTER `first:` to `.byte 0\nfirst:`
@first = internal addrspace(4) constant [4 x i32] [i32 11, i32 22, i32 33, i32 44], align 4
@second = private addrspace(4) constant [4 x i32] [i32 5, i32 6, i32 7, i32 8], align 4
define amdgpu_kernel void @table(ptr addrspace(1) %p, i32 %i) {
  %a = getelementptr inbounds i32, ptr addrspace(4) @first, i32 %i
  %b = getelementptr inbounds i32, ptr addrspace(4) @second, i32 %i
  %x = load i32, ptr addrspace(4) %a
  %y = load i32, ptr addrspace(4) %b
  %v = sub i32 %x, %y
  store i32 %v, ptr addrspace(1) %p
  ret void
}

;--- initializers
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile abi "initializer, at byte 4" AFTER `.long	6 ` to `.long	7 `
; IS: miscompile abi "@link does not start" AFTER `.quad	counts+4` to `.quad	counts`
; IS: miscompile abi "multiple of 8" AFTER `counts:` to `.long 0\ncounts:`
; IS: miscompile abi "cannot be written" AFTER `.data` to `.section .rodata`
@counts = addrspace(1) global [2 x i32] [i32 5, i32 6], align 8
@link = addrspace(1) global ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @counts, i64 4)
define amdgpu_kernel void @initializers() {
  %p = load ptr addrspace(1), ptr addrspace(1) @link
  %v = load i32, ptr addrspace(1) %p
  store i32 %v, ptr addrspace(1) @counts
  ret void
}

;--- large_table
; WITH: -mcpu=gfx900
; IS: unsupported "more than 4096 bytes"
@large = internal addrspace(4) constant [2000 x i32] zeroinitializer
define i32 @large_table(i32 %i) {
  %a = getelementptr inbounds i32, ptr addrspace(4) @large, i32 %i
  %v = load i32, ptr addrspace(4) %a
  ret i32 %v
}

;--- shader_registers
; WITH: -mcpu=gfx900 -mtriple=amdgcn--mesa3d
; WITH: -mcpu=gfx900 -mtriple=amdgcn--amdpal
; IS: proved
; IS: miscompile abi "v9" AFTER `v_add_f32` to `v_mov_b32 v9, 0\nv_add_f32`
define amdgpu_vs float @shader_registers(float %a) {
  %r = fadd float %a, 1.0
  ret float %r
}

;--- unused_source
; The third source is the constant 0, as LLVM 24 writes it, and then a register.
; WITH: -mcpu=gfx1100
; IS: proved AFTER `v_mul_lo_u32 v0, v0, v1` to `.long 0xd72c0000, 0x02020300`
; IS: unsupported AFTER `v_mul_lo_u32 v0, v0, v1` to `.long 0xd72c0000, 0x04020300`
define i32 @unused_source(i32 %x, i32 %y) {
  %r = mul i32 %x, %y
  ret i32 %r
}
