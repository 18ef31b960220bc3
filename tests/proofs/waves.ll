; Operations of the whole wave, which both sides share.

;--- first_lane
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100 -global-isel
; IS: proved
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `v_add_u32_e32 v0` to `v_sub_u32_e32 v0`
; IS: miscompile value AFTER `s4, v0` to `s4, v1`
; Every lane takes its own value, which is right only for the first.
; IS: unknown "other lanes" AFTER `v_add_u32_e32 v0, s4, v1` to `v_add_u32_e32 v0, v0, v1`
define i32 @first_lane(i32 %x, i32 %y) {
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
  %r = add i32 %first, %y
  ret i32 %r
}

;--- first_of_uniform
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx942 -O0
; IS: proved
define amdgpu_kernel void @first_of_uniform(ptr addrspace(1) %out, i64 %x) {
  %first = call i64 @llvm.amdgcn.readfirstlane.i64(i64 %x)
  store i64 %first, ptr addrspace(1) %out
  ret void
}

;--- first_of_atomic
; An atomic's result differs between lanes although its address does not.
; WITH: -mcpu=gfx900 -amdgpu-atomic-optimizer-strategy=None
; IS: proved
; IS: unknown AFTER `v_readfirstlane_b32 s0, v1` to `s_nop 0`, `v_mov_b32_e32 v1, s0` to `s_nop 0`
define amdgpu_kernel void @first_of_atomic(ptr addrspace(1) %p, ptr addrspace(1) noalias %out) {
  %old = atomicrmw add ptr addrspace(1) %p, i32 1 syncscope("agent") monotonic
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %old)
  store i32 %first, ptr addrspace(1) %out
  ret void
}

;--- in_a_branch
; WITH: -mcpu=gfx1100
; IS: proved
; WITH: -mcpu=gfx900
; IS: proved
; Before the branch other lanes take part.
; IS: unknown AFTER move `v_readfirstlane_b32` above `s_and_saveexec_b64`
define void @in_a_branch(i32 %x, i32 %y, ptr addrspace(1) %out) {
  %taken = icmp ult i32 %y, 7
  br i1 %taken, label %then, label %end
then:
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
  store i32 %first, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

;--- numbered_lane
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1201
; IS: proved
; IS: unknown AFTER `v0, 5` to `v0, 6`
; IS: miscompile value "whole wave" AFTER `v0, 5` to `v1, 5`
define i32 @numbered_lane(i32 %x, i32 %y) {
  %r = call i32 @llvm.amdgcn.readlane.i32(i32 %x, i32 5)
  ret i32 %r
}

;--- folded_dpp
; WITH: -mcpu=gfx900 -amdgpu-dpp-combine=0
; WITH: -mcpu=gfx1100
; IS: proved
; WITH: -mcpu=gfx942
; IS: proved
; IS: miscompile value "whole wave" AFTER `row_shr:1` to `row_shl:1`
; IS: miscompile value "whole wave" AFTER `bank_mask:0xf` to `bank_mask:0x7`
; A lane that does not write keeps %x, which is the sum with zero.
; IS: proved AFTER ` bound_ctrl:1` to ``
; IS: miscompile value "whole wave" AFTER `v0, v1, v0 row` to `v0, v0, v1 row`
; IS: unknown "which operand" AFTER `v_add_u32_dpp` to `v_subrev_u32_dpp`
; Lanes that the caller has turned off would become sources.
; IS: unknown AFTER `v_add_u32_dpp` to `s_or_saveexec_b64 s[0:1], -1\ns_nop 4\nv_mov_b32_dpp v1, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1\ns_mov_b64 exec, s[0:1]\nv_add_u32 v0, v1, v0 ;`
define i32 @folded_dpp(i32 %x, i32 %y) {
  %n = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %y, i32 273, i32 15, i32 15, i1 true)
  %r = add i32 %x, %n
  ret i32 %r
}

;--- masked_dpp
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1030 -global-isel
; IS: proved
; IS: unknown AFTER `bank_mask:0x5` to `bank_mask:0x5 bound_ctrl:1`
define i64 @masked_dpp(i64 %old, i64 %x) {
  %r = call i64 @llvm.amdgcn.update.dpp.i64(i64 %old, i64 %x, i32 258, i32 10, i32 5, i1 false)
  ret i64 %r
}

;--- across_rows
; WITH: -mcpu=gfx1030
; WITH: -mcpu=gfx1100
; IS: proved
; IS: unsupported AFTER `v_permlanex16` to `v_permlane16`
; IS: miscompile value "whole wave" AFTER `v0, v1,` to `v0, v0,`
define float @across_rows(float %old, float %x) {
  %r = call float @llvm.amdgcn.permlanex16.f32(float %old, float %x, i32 -1, i32 -1, i1 false, i1 false)
  ret float %r
}

;--- pull
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1100
; IS: proved
; IS: unknown AFTER `offset:8` to `offset:12`
; IS: miscompile value "whole wave" AFTER `ds_bpermute` to `ds_permute`
; IS: miscompile missing-wait AFTER drop `s_waitcnt lgkmcnt(0)`
define i32 @pull(i32 %address, i32 %x) {
  %further = add i32 %address, 8
  %r = call i32 @llvm.amdgcn.ds.bpermute(i32 %further, i32 %x)
  ret i32 %r
}

;--- mfma
; WITH: -mcpu=gfx90a
; WITH: -mcpu=gfx942
; IS: proved
; IS: unknown AFTER `blgp:2` to `blgp:1`
; IS: unsupported AFTER `v_mfma_f32_16x16x4` to `v_mfma_f32_4x4x1`
define amdgpu_kernel void @mfma(ptr addrspace(1) %p, float %a, float %b) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <4 x float>, ptr addrspace(1) %p, i32 %id
  %sum = load <4 x float>, ptr addrspace(1) %own
  %r = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %b, <4 x float> %sum, i32 0, i32 0, i32 2)
  store <4 x float> %r, ptr addrspace(1) %own
  ret void
}

;--- wmma
; WITH: -mcpu=gfx1100
; IS: proved
; IS: unsupported AFTER `16x16x16_f16` to `16x16x16_bf16`
define amdgpu_kernel void @wmma(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <16 x half>, ptr addrspace(1) %p, i32 %id
  %a = load <16 x half>, ptr addrspace(1) %own
  %r = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16(<16 x half> %a, <16 x half> %a, <8 x float> zeroinitializer)
  store <8 x float> %r, ptr addrspace(1) %own
  ret void
}

;--- twice_from_inactive_lanes
; Inactive lanes may change between two reads, so the second is not taken to give the same.
; WITH: -mcpu=gfx1100
; IS: proved
; IS: unknown AFTER `v_permlanex16_b32` to `v_permlanex16_b32 v2, v1, -1, -1 op_sel:[1,0]\nv_permlanex16_b32`
define float @twice_from_inactive_lanes(float %old, float %x) {
  %r = call float @llvm.amdgcn.permlanex16.f32(float poison, float %x, i32 -1, i32 -1, i1 true, i1 false)
  ret float %r
}

;--- swizzle
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile value "whole wave" AFTER `SWAP,1` to `SWAP,2`
define amdgpu_kernel void @swizzle(ptr addrspace(1) %out) !reqd_work_group_size !{i32 64, i32 1, i32 1} {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %got = call i32 @llvm.amdgcn.ds.swizzle(i32 %id, i32 1055)
  %p = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %id
  store i32 %got, ptr addrspace(1) %p
  ret void
}

;--- into_lane
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile value AFTER `, 5` to `, 6`
define amdgpu_kernel void @into_lane(ptr addrspace(1) %out, i32 %v) {
  %r = call i32 @llvm.amdgcn.writelane.i32(i32 %v, i32 5, i32 0)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
