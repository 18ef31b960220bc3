; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: Both halves of a product come from one 64-bit multiply-add
; This does the same in 31 instructions, not 35:
;   s_clause 0x1
;   s_load_b32 s2, s[0:1], 0x2c
;   s_load_b128 s[4:7], s[0:1], 0x0
;   s_waitcnt lgkmcnt(0)
;   s_and_b32 s2, s2, 0xffff
;   s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_mad_u64_u32 v[1:2], null, s15, s2, v[0:1]
;   v_cmpx_gt_i32_e64 s4, v1
;   s_cbranch_execz .LBB0_4
;   v_mad_u64_u32 v[2:3], null, 0xd256d193, v1, 0
;   s_add_i32 s2, s5, 0x9e3779b9
;   s_add_i32 s4, s5, 0xdaa66d2b
;   s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_xor_b32_e32 v0, s5, v3
;   v_mad_u64_u32 v[3:4], null, 0xd256d193, v0, 0
;   s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
;   v_xor3_b32 v2, v2, v4, s2
;   s_add_i32 s2, s5, 0x3c6ef372
;   v_mad_u64_u32 v[4:5], null, 0xd256d193, v2, 0
;   s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
;   v_xor3_b32 v0, v3, v5, s2
;   s_load_b128 s[0:3], s[0:1], 0x10
;   v_ashrrev_i32_e32 v2, 31, v1
;   v_mul_hi_u32 v0, 0xd256d193, v0
;   s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
;   v_xor3_b32 v3, v4, v0, s4
;   v_lshlrev_b64 v[0:1], 2, v[1:2]
;   v_mov_b32_e32 v2, 0
;   s_mov_b32 s4, exec_lo
;   s_delay_alu instid0(VALU_DEP_3)
;   v_cmpx_gt_u32_e64 s6, v3
;   s_cbranch_execz .LBB0_3
;   s_waitcnt lgkmcnt(0)
;   v_add_co_u32 v2, vcc_lo, s0, v0
;   s_delay_alu instid0(VALU_DEP_1)
;   v_add_co_ci_u32_e64 v3, null, s1, v1, vcc_lo
;   global_load_b32 v2, v[2:3], off
;   s_or_b32 exec_lo, exec_lo, s4
;   s_waitcnt lgkmcnt(0)
;   v_add_co_u32 v0, vcc_lo, s2, v0
;   s_delay_alu instid0(VALU_DEP_1)
;   v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
;   s_waitcnt vmcnt(0)
;   global_store_b32 v[0:1], v2, off
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s2, s[0:1], 0x2c
; CHECK: s_load_b128 s[4:7], s[0:1], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s2, s2, 0xffff
; CHECK: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK: v_mad_u64_u32 v[1:2], null, s15, s2, v[0:1]
; CHECK: s_mov_b32 s2, exec_lo
; CHECK: v_cmpx_gt_i32_e64 s4, v1
; CHECK: s_cbranch_execz .LBB0_4
; CHECK: v_mul_hi_u32 v0, 0xd256d193, v1
; CHECK: v_mul_lo_u32 v2, 0xd256d193, v1
; CHECK: s_add_i32 s2, s5, 0x9e3779b9
; CHECK: s_add_i32 s4, s5, 0xdaa66d2b
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_xor_b32_e32 v0, s5, v0
; CHECK: v_mul_hi_u32 v3, 0xd256d193, v0
; CHECK: v_mul_lo_u32 v0, 0xd256d193, v0
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_xor3_b32 v2, v2, v3, s2
; CHECK: s_add_i32 s2, s5, 0x3c6ef372
; CHECK: v_mul_hi_u32 v3, 0xd256d193, v2
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_3)
; CHECK: v_xor3_b32 v0, v0, v3, s2
; CHECK: s_load_b128 s[0:3], s[0:1], 0x10
; CHECK: v_mul_lo_u32 v3, 0xd256d193, v2
; CHECK: v_ashrrev_i32_e32 v2, 31, v1
; CHECK: v_mul_hi_u32 v0, 0xd256d193, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
; CHECK: v_xor3_b32 v3, v3, v0, s4
; CHECK: v_lshlrev_b64 v[0:1], 2, v[1:2]
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_mov_b32 s4, exec_lo
; CHECK: s_delay_alu instid0(VALU_DEP_3)
; CHECK: v_cmpx_gt_u32_e64 s6, v3
; CHECK: s_cbranch_execz .LBB0_3
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_add_co_u32 v2, vcc_lo, s0, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v3, null, s1, v1, vcc_lo
; CHECK: global_load_b32 v2, v[2:3], off
; CHECK: s_or_b32 exec_lo, exec_lo, s4
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_add_co_u32 v0, vcc_lo, s2, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_b32 v[0:1], v2, off
; CHECK: s_endpgm

define protected amdgpu_kernel void @random_mask(i32 noundef %_0, i32 noundef %_1, i32 noundef %_2, ptr addrspace(1) noundef readonly captures(none) %_3, ptr addrspace(1) noundef writeonly captures(none) %_4) local_unnamed_addr #0 {
  %_6 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %_7 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %_8 = getelementptr inbounds nuw i8, ptr addrspace(4) %_7, i64 12
  %_9 = load i16, ptr addrspace(4) %_8, align 4, !range !9, !invariant.load !10, !noundef !10
  %_10 = zext nneg i16 %_9 to i32
  %_11 = mul nsw i32 %_6, %_10
  %_12 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %_13 = add nsw i32 %_11, %_12
  %_14 = icmp slt i32 %_13, %_0
  br i1 %_14, label %_15, label %_53
_15:
  %_16 = zext i32 %_13 to i64
  %_17 = mul nuw i64 %_16, 3528905107
  %_18 = lshr i64 %_17, 32
  %_19 = trunc nuw i64 %_18 to i32
  %_20 = xor i32 %_1, %_19
  %_21 = mul i32 %_13, -766062189
  %_22 = add i32 %_1, -1640531527
  %_23 = zext i32 %_20 to i64
  %_24 = mul nuw i64 %_23, 3528905107
  %_25 = lshr i64 %_24, 32
  %_26 = trunc nuw i64 %_25 to i32
  %_27 = xor i32 %_21, %_26
  %_28 = xor i32 %_27, %_22
  %_29 = mul i32 %_20, -766062189
  %_30 = add i32 %_1, 1013904242
  %_31 = zext i32 %_28 to i64
  %_32 = mul nuw i64 %_31, 3528905107
  %_33 = lshr i64 %_32, 32
  %_34 = trunc nuw i64 %_33 to i32
  %_35 = xor i32 %_29, %_34
  %_36 = xor i32 %_35, %_30
  %_37 = mul i32 %_28, -766062189
  %_38 = add i32 %_1, -626627285
  %_39 = zext i32 %_36 to i64
  %_40 = mul nuw i64 %_39, 3528905107
  %_41 = lshr i64 %_40, 32
  %_42 = trunc nuw i64 %_41 to i32
  %_43 = xor i32 %_37, %_42
  %_44 = xor i32 %_43, %_38
  %_45 = icmp ult i32 %_44, %_2
  %_46 = sext i32 %_13 to i64
  br i1 %_45, label %_47, label %_50
_47:
  %_48 = getelementptr inbounds float, ptr addrspace(1) %_3, i64 %_46
  %_49 = load float, ptr addrspace(1) %_48, align 4, !tbaa !11
  br label %_50
_50:
  %_51 = phi contract float [ %_49, %_47 ], [ 0.000000e+00, %_15 ]
  %_52 = getelementptr inbounds float, ptr addrspace(1) %_4, i64 %_46
  store float %_51, ptr addrspace(1) %_52, align 4, !tbaa !11
  br label %_53
_53:
  ret void
}

declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #4
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #4
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #4
attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx1100" "target-features"="+16-bit-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f32,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot10-insts,+dot12-insts,+dot5-insts,+dot7-insts,+dot8-insts,+dot9-insts,+dpp,+gfx10-3-insts,+gfx10-insts,+gfx11-insts,+gfx8-insts,+gfx9-insts,+lerp-inst,+qsad-insts,+sad-insts,+wavefrontsize32" "uniform-work-group-size"="true" }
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
!9 = !{i16 1, i16 1025}
!10 = !{}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !7, i64 0}
