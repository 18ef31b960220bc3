; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 5 instructions become a mask
; This does the same in 16 instructions, not 25:
;   s_load_dwordx8 s[4:11], s[0:1], 0
;   s_waitcnt lgkmcnt(0)
;   s_sext_i32_i16 s0, s11
;   s_mul_i32 s2, s2, s0
;   v_add_u32_e32 v0, s2, v0
;   v_mad_i64_i32 v[2:3], s[0:1], v0, 4, s[4:5]
;   global_load_dword v2, v[2:3], off
;   s_mov_b32 s2, 0x130036
;   s_movk_i32 s3, 0xb7
;   v_mad_i64_i32 v[0:1], s[0:1], v0, 1, s[6:7]
;   s_waitcnt vmcnt(0)
;   v_and_b32_e32 v4, 0xff00ff, v2
;   v_lshrrev_b16_e32 v3, 8, v2
;   v_pk_mul_lo_u16 v2, v4, s2
;   s_nop 0
;   v_mad_legacy_u16 v3, v3, s3, v2
;   v_sad_u16 v2, v2, v3, v2
;   v_lshrrev_b16_e32 v2, 8, v2
;   global_store_byte v[0:1], v2, off
;   s_endpgm

; CHECK: s_load_dwordx4 s[4:7], s[0:1], 0x0
; CHECK: s_load_dword s3, s[0:1], 0x1c
; CHECK: s_mov_b32 s1, 0x5040100
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v2, s4
; CHECK: s_and_b32 s0, s3, 0xffff
; CHECK: s_mul_i32 s2, s2, s0
; CHECK: v_add_u32_e32 v0, s2, v0
; CHECK: v_mov_b32_e32 v3, s5
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_lshl_add_u64 v[2:3], v[0:1], 2, v[2:3]
; CHECK: global_load_dword v2, v[2:3], off
; CHECK: s_movk_i32 s0, 0xff
; CHECK: s_mov_b32 s2, 0x130036
; CHECK: s_movk_i32 s3, 0xb7
; CHECK: v_lshl_add_u64 v[0:1], s[6:7], 0, v[0:1]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b32_e32 v3, 8, v2
; CHECK: v_and_b32_sdwa v4, v2, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; CHECK: v_and_b32_e32 v2, 0xff, v2
; CHECK: v_perm_b32 v2, v4, v2, s1
; CHECK: v_and_b32_e32 v3, 0xff, v3
; CHECK: v_pk_mul_lo_u16 v2, v2, s2
; CHECK: s_nop 0
; CHECK: v_mad_legacy_u16 v3, v3, s3, v2
; CHECK: v_add_u16_sdwa v2, v3, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
; CHECK: v_lshrrev_b16_e32 v2, 8, v2
; CHECK: global_store_byte v[0:1], v2, off
; CHECK: s_endpgm

define protected amdgpu_kernel void @luminance(ptr addrspace(1) readonly captures(none) %_1, ptr addrspace(1) writeonly captures(none) %_2) #0 {
_13:
  %_4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %_5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %_6 = getelementptr i8, ptr addrspace(4) %_5, i64 12
  %_7 = load i16, ptr addrspace(4) %_6, align 4
  %_8 = zext i16 %_7 to i32
  %_9 = mul i32 %_4, %_8
  %_10 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %_11 = add i32 %_9, %_10
  %_14 = sext i32 %_11 to i64
  %_15 = getelementptr <4 x i8>, ptr addrspace(1) %_1, i64 %_14
  %_16 = load i8, ptr addrspace(1) %_15, align 4
  %_17 = getelementptr i8, ptr addrspace(1) %_15, i64 1
  %_18 = load i8, ptr addrspace(1) %_17, align 1
  %_19 = zext i8 %_18 to i16
  %_20 = mul i16 %_19, 183
  %_21 = getelementptr i8, ptr addrspace(1) %_15, i64 2
  %_22 = load i8, ptr addrspace(1) %_21, align 2
  %_23 = zext i8 %_22 to i16
  %_24 = zext i8 %_16 to i16
  %_25 = insertelement <2 x i16> poison, i16 %_24, i64 0
  %_26 = insertelement <2 x i16> %_25, i16 %_23, i64 1
  %_27 = mul <2 x i16> %_26, <i16 54, i16 19>
  %_28 = extractelement <2 x i16> %_27, i64 0
  %_29 = add i16 %_28, %_20
  %_30 = extractelement <2 x i16> %_27, i64 1
  %_31 = add i16 %_29, %_30
  %_32 = lshr i16 %_31, 8
  %_33 = trunc i16 %_32 to i8
  %_34 = getelementptr i8, ptr addrspace(1) %_2, i64 %_14
  store i8 %_33, ptr addrspace(1) %_34, align 1
  ret void
}

declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #4
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #4
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #4
attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx942" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-ds-pk-add-16-insts,+atomic-fadd-rtn-insts,+atomic-flat-pk-add-16-insts,+atomic-fmin-fmax-global-f64,+atomic-global-pk-add-bf16-inst,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+fp8-conversion-insts,+fp8-insts,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gfx940-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64,+xf32-insts" "uniform-work-group-size"="true" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"amdgpu_printf_kind", !"hostcall"}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 8, !"PIC Level", i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
