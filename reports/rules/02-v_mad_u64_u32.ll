; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: Both halves of a product come from one 64-bit multiply-add
; This does the same in 20 instructions, not 21:
;   s_load_b32 s2, s[0:1], 0x2c
;   s_waitcnt lgkmcnt(0)
;   s_and_b32 s2, s2, 0xffff
;   s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
;   v_mad_u64_u32 v[1:2], null, s15, s2, v[0:1]
;   s_clause 0x1
;   s_load_b32 s4, s[0:1], 0x8
;   s_load_b128 s[0:3], s[0:1], 0x10
;   v_mad_u64_u32 v[3:4], null, 0xd256d193, v1, 0
;   v_ashrrev_i32_e32 v2, 31, v1
;   s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
;   v_xor_b32_e32 v3, v3, v4
;   v_lshlrev_b64 v[0:1], 2, v[1:2]
;   v_mov_b32_e32 v2, 0
;   s_waitcnt lgkmcnt(0)
;   s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_cmp_gt_u32_e32 vcc_lo, s4, v3
;   s_and_saveexec_b32 s4, vcc_lo
;   s_cbranch_execz .LBB0_2
;   v_add_co_u32 v2, vcc_lo, s0, v0
;   s_delay_alu instid0(VALU_DEP_1)
;   v_add_co_ci_u32_e64 v3, null, s1, v1, vcc_lo
;   global_load_b32 v2, v[2:3], off
;   s_or_b32 exec_lo, exec_lo, s4
;   v_add_co_u32 v0, vcc_lo, s2, v0
;   s_delay_alu instid0(VALU_DEP_1)
;   v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
;   s_waitcnt vmcnt(0)
;   global_store_b32 v[0:1], v2, off
;   s_endpgm

; CHECK: s_load_b32 s2, s[0:1], 0x2c
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s2, s2, 0xffff
; CHECK: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
; CHECK: v_mad_u64_u32 v[1:2], null, s15, s2, v[0:1]
; CHECK: s_clause 0x1
; CHECK: s_load_b32 s4, s[0:1], 0x8
; CHECK: s_load_b128 s[0:3], s[0:1], 0x10
; CHECK: v_mul_hi_u32 v0, 0xd256d193, v1
; CHECK: v_mul_lo_u32 v3, 0xd256d193, v1
; CHECK: v_ashrrev_i32_e32 v2, 31, v1
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK: v_xor_b32_e32 v3, v3, v0
; CHECK: v_lshlrev_b64 v[0:1], 2, v[1:2]
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_delay_alu instid0(VALU_DEP_3)
; CHECK: v_cmp_gt_u32_e32 vcc_lo, s4, v3
; CHECK: s_and_saveexec_b32 s4, vcc_lo
; CHECK: s_cbranch_execz .LBB0_2
; CHECK: v_add_co_u32 v2, vcc_lo, s0, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v3, null, s1, v1, vcc_lo
; CHECK: global_load_b32 v2, v[2:3], off
; CHECK: s_or_b32 exec_lo, exec_lo, s4
; CHECK: v_add_co_u32 v0, vcc_lo, s2, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_b32 v[0:1], v2, off
; CHECK: s_endpgm

define protected amdgpu_kernel void @random_mask(i32 %_0, i32 %_1, i32 %_2, ptr addrspace(1) readonly captures(none) %_3, ptr addrspace(1) writeonly captures(none) %_4) local_unnamed_addr #0 {
_15:
  %_6 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %_7 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %_8 = getelementptr i8, ptr addrspace(4) %_7, i64 12
  %_9 = load i16, ptr addrspace(4) %_8, align 4
  %_10 = zext i16 %_9 to i32
  %_11 = mul i32 %_6, %_10
  %_12 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %_13 = add i32 %_11, %_12
  %_16 = zext i32 %_13 to i64
  %_17 = mul i64 %_16, 3528905107
  %_18 = lshr i64 %_17, 32
  %_19 = trunc i64 %_18 to i32
  %_21 = mul i32 %_13, -766062189
  %_23 = zext i32 %_19 to i64
  %_26 = trunc i64 %_23 to i32
  %_27 = xor i32 %_21, %_26
  %_45 = icmp ult i32 %_27, %_2
  %_46 = sext i32 %_13 to i64
  br i1 %_45, label %_47, label %_50
_47:
  %_48 = getelementptr float, ptr addrspace(1) %_3, i64 %_46
  %_49 = load float, ptr addrspace(1) %_48, align 4
  br label %_50
_50:
  %_51 = phi contract float [ %_49, %_47 ], [ 0.000000e+00, %_15 ]
  %_52 = getelementptr float, ptr addrspace(1) %_4, i64 %_46
  store float %_51, ptr addrspace(1) %_52, align 4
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
