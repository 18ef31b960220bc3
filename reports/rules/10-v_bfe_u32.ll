; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: A difference, a left shift, a signed right shift and a mask become a bit-field extract
; This does the same in 54 instructions, not 74:
;   s_load_b32 s2, s[0:1], 0x0
;   v_lshl_add_u32 v0, s15, 8, v0
;   s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
;   v_lshlrev_b32_e32 v2, 2, v0
;   s_waitcnt lgkmcnt(0)
;   v_cmpx_gt_i32_e32 s2, v2
;   s_cbranch_execz .LBB0_2
;   v_lshrrev_b32_e32 v4, 31, v0
;   s_load_b128 s[4:7], s[0:1], 0x8
;   v_or_b32_e32 v7, 2, v2
;   v_or_b32_e32 v8, 3, v2
;   s_load_b64 s[0:1], s[0:1], 0x18
;   v_add_nc_u32_e32 v1, v0, v4
;   s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
;   v_ashrrev_i32_e32 v3, 1, v1
;   v_ashrrev_i32_e32 v1, 31, v0
;   v_mad_u32_u24 v5, 31, v4, v0
;   v_lshlrev_b64 v[0:1], 3, v[0:1]
;   s_waitcnt lgkmcnt(0)
;   v_mad_i64_i32 v[9:10], null, v3, 4, s[4:5]
;   global_load_b32 v6, v[9:10], off
;   v_ashrrev_i32_e32 v3, 5, v5
;   v_or_b32_e32 v5, 1, v2
;   s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_ashrrev_i32_e32 v4, 31, v3
;   v_lshlrev_b64 v[3:4], 1, v[3:4]
;   s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_add_co_u32 v3, vcc_lo, s6, v3
;   v_add_co_ci_u32_e64 v4, null, s7, v4, vcc_lo
;   v_add_co_u32 v0, vcc_lo, s0, v0
;   s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
;   v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
;   global_load_d16_b16 v3, v[3:4], off
;   v_ashrrev_i32_e32 v4, 31, v2
;   v_lshrrev_b32_e32 v4, 29, v4
;   s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
;   v_add_nc_u32_e32 v9, v2, v4
;   v_add_nc_u32_e32 v10, v5, v4
;   v_and_b32_e32 v10, 0x3ffffff8, v10
;   v_lshlrev_b32_e32 v2, 2, v2
;   s_waitcnt vmcnt(1)
;   s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_ashrrev_i32_e32 v4, v2, v6
;   v_and_b32_e32 v2, 15, v4
;   v_bfe_u32 v5, v4, 4, 4
;   v_bfe_u32 v6, v4, 8, 4
;   v_bfe_u32 v4, v4, 12, 4
;   s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
;   v_add_nc_u32_e32 v2, -8, v2
;   v_add_nc_u32_e32 v5, -8, v5
;   s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
;   v_add_nc_u32_e32 v6, -8, v6
;   v_add_nc_u32_e32 v4, -8, v4
;   s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
;   v_cvt_f32_i32_e32 v2, v2
;   v_cvt_f32_i32_e32 v5, v5
;   s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
;   v_cvt_f32_i32_e32 v6, v6
;   v_cvt_f32_i32_e32 v4, v4
;   s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
;   v_cvt_f16_f32_e32 v2.l, v2
;   v_cvt_f16_f32_e32 v2.h, v5
;   s_waitcnt vmcnt(0)
;   v_cvt_f16_f32_e32 v3.h, v6
;   v_cvt_f16_f32_e32 v4.l, v4
;   s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_4)
;   v_mul_f16_e32 v5.l, v3.l, v2.l
;   v_mul_f16_e32 v5.h, v3.l, v2.h
;   v_mul_f16_e32 v6.l, v3.l, v3.h
;   v_mul_f16_e32 v6.h, v3.l, v4.l
;   global_store_b64 v[0:1], v[5:6], off
;   s_endpgm

; CHECK: s_load_b32 s2, s[0:1], 0x0
; CHECK: v_lshl_add_u32 v0, s15, 8, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_lshlrev_b32_e32 v2, 2, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_cmp_gt_i32_e32 vcc_lo, s2, v2
; CHECK: s_and_saveexec_b32 s2, vcc_lo
; CHECK: s_cbranch_execz .LBB0_2
; CHECK: v_lshrrev_b32_e32 v1, 31, v0
; CHECK: s_load_b128 s[4:7], s[0:1], 0x8
; CHECK: v_or_b32_e32 v7, 2, v2
; CHECK: v_or_b32_e32 v8, 3, v2
; CHECK: s_load_b64 s[0:1], s[0:1], 0x18
; CHECK: v_add_nc_u32_e32 v1, v0, v1
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK: v_ashrrev_i32_e32 v3, 1, v1
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_ashrrev_i32_e32 v4, 31, v3
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK: v_lshrrev_b32_e32 v5, 27, v1
; CHECK: v_lshlrev_b64 v[3:4], 2, v[3:4]
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
; CHECK: v_add_nc_u32_e32 v5, v0, v5
; CHECK: v_lshlrev_b64 v[0:1], 3, v[0:1]
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_add_co_u32 v3, vcc_lo, s4, v3
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
; CHECK: v_add_co_ci_u32_e64 v4, null, s5, v4, vcc_lo
; CHECK: global_load_b32 v6, v[3:4], off
; CHECK: v_ashrrev_i32_e32 v3, 5, v5
; CHECK: v_or_b32_e32 v5, 1, v2
; CHECK: v_ashrrev_i32_e32 v4, 31, v3
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_lshlrev_b64 v[3:4], 1, v[3:4]
; CHECK: v_add_co_u32 v3, vcc_lo, s6, v3
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v4, null, s7, v4, vcc_lo
; CHECK: v_add_co_u32 v0, vcc_lo, s0, v0
; CHECK: v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
; CHECK: global_load_d16_b16 v3, v[3:4], off
; CHECK: v_ashrrev_i32_e32 v4, 31, v2
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_lshrrev_b32_e32 v4, 29, v4
; CHECK: v_add_nc_u32_e32 v9, v2, v4
; CHECK: v_add_nc_u32_e32 v10, v5, v4
; CHECK: v_add_nc_u32_e32 v11, v7, v4
; CHECK: v_add_nc_u32_e32 v4, v8, v4
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_and_b32_e32 v9, 0x3ffffff8, v9
; CHECK: v_and_b32_e32 v10, 0x3ffffff8, v10
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_and_b32_e32 v11, 0x3ffffff8, v11
; CHECK: v_and_b32_e32 v4, 0x3ffffff8, v4
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_sub_nc_u32_e32 v2, v2, v9
; CHECK: v_sub_nc_u32_e32 v5, v5, v10
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_sub_nc_u32_e32 v7, v7, v11
; CHECK: v_sub_nc_u32_e32 v4, v8, v4
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_lshlrev_b32_e32 v2, 2, v2
; CHECK: v_lshlrev_b32_e32 v5, 2, v5
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_lshlrev_b32_e32 v7, 2, v7
; CHECK: v_lshlrev_b32_e32 v4, 2, v4
; CHECK: s_waitcnt vmcnt(1)
; CHECK: v_ashrrev_i32_e32 v2, v2, v6
; CHECK: v_ashrrev_i32_e32 v5, v5, v6
; CHECK: v_ashrrev_i32_e32 v7, v7, v6
; CHECK: v_ashrrev_i32_e32 v4, v4, v6
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_and_b32_e32 v2, 15, v2
; CHECK: v_and_b32_e32 v5, 15, v5
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_and_b32_e32 v6, 15, v7
; CHECK: v_and_b32_e32 v4, 15, v4
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_add_nc_u32_e32 v2, -8, v2
; CHECK: v_add_nc_u32_e32 v5, -8, v5
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_add_nc_u32_e32 v6, -8, v6
; CHECK: v_add_nc_u32_e32 v4, -8, v4
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_cvt_f32_i32_e32 v2, v2
; CHECK: v_cvt_f32_i32_e32 v5, v5
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_cvt_f32_i32_e32 v6, v6
; CHECK: v_cvt_f32_i32_e32 v4, v4
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_cvt_f16_f32_e32 v2.l, v2
; CHECK: v_cvt_f16_f32_e32 v2.h, v5
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_cvt_f16_f32_e32 v3.h, v6
; CHECK: v_cvt_f16_f32_e32 v4.l, v4
; CHECK: v_mul_f16_e32 v5.l, v3.l, v2.l
; CHECK: v_mul_f16_e32 v5.h, v3.l, v2.h
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_mul_f16_e32 v6.l, v3.l, v3.h
; CHECK: v_mul_f16_e32 v6.h, v3.l, v4.l
; CHECK: global_store_b64 v[0:1], v[5:6], off
; CHECK: s_endpgm

define protected amdgpu_kernel void @unpack_nibbles(i32 %_0, ptr addrspace(1) readonly captures(none) %_1, ptr addrspace(1) readonly captures(none) %_2, ptr addrspace(1) writeonly captures(none) %_3) local_unnamed_addr #1 {
  %_5 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %_6 = shl i32 %_5, 8
  %_7 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %_8 = add i32 %_6, %_7
  %_9 = shl i32 %_8, 2
  %_10 = icmp slt i32 %_9, %_0
  br i1 %_10, label %_11, label %_57
_11:
  %_12 = sdiv i32 %_8, 2
  %_13 = sext i32 %_12 to i64
  %_14 = getelementptr i32, ptr addrspace(1) %_1, i64 %_13
  %_15 = load i32, ptr addrspace(1) %_14, align 4
  %_16 = sdiv i32 %_8, 32
  %_17 = sext i32 %_16 to i64
  %_18 = getelementptr half, ptr addrspace(1) %_2, i64 %_17
  %_19 = load half, ptr addrspace(1) %_18, align 2
  %_20 = srem i32 %_9, 8
  %_21 = shl i32 %_20, 2
  %_22 = ashr i32 %_15, %_21
  %_23 = and i32 %_22, 15
  %_24 = add i32 %_23, -8
  %_25 = sitofp i32 %_24 to half
  %_26 = fmul contract half %_19, %_25
  %_27 = insertelement <4 x half> poison, half %_26, i64 0
  %_28 = or i32 %_9, 1
  %_29 = srem i32 %_28, 8
  %_30 = shl i32 %_29, 2
  %_31 = ashr i32 %_15, %_30
  %_32 = and i32 %_31, 15
  %_33 = add i32 %_32, -8
  %_34 = sitofp i32 %_33 to half
  %_35 = fmul contract half %_19, %_34
  %_36 = insertelement <4 x half> %_27, half %_35, i64 1
  %_37 = or i32 %_9, 2
  %_38 = srem i32 %_37, 8
  %_39 = shl i32 %_38, 2
  %_40 = ashr i32 %_15, %_39
  %_41 = and i32 %_40, 15
  %_42 = add i32 %_41, -8
  %_43 = sitofp i32 %_42 to half
  %_44 = fmul contract half %_19, %_43
  %_45 = insertelement <4 x half> %_36, half %_44, i64 2
  %_46 = or i32 %_9, 3
  %_47 = srem i32 %_46, 8
  %_48 = shl i32 %_47, 2
  %_49 = ashr i32 %_15, %_48
  %_50 = and i32 %_49, 15
  %_51 = add i32 %_50, -8
  %_52 = sitofp i32 %_51 to half
  %_53 = fmul contract half %_19, %_52
  %_54 = insertelement <4 x half> %_45, half %_53, i64 3
  %_55 = sext i32 %_8 to i64
  %_56 = getelementptr <4 x half>, ptr addrspace(1) %_3, i64 %_55
  store <4 x half> %_54, ptr addrspace(1) %_56, align 8
  br label %_57
_57:
  ret void
}

declare noundef i32 @llvm.amdgcn.workgroup.id.x() #4
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #4
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx1100" "target-features"="+16-bit-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f32,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot10-insts,+dot12-insts,+dot5-insts,+dot7-insts,+dot8-insts,+dot9-insts,+dpp,+gfx10-3-insts,+gfx10-insts,+gfx11-insts,+gfx8-insts,+gfx9-insts,+lerp-inst,+qsad-insts,+sad-insts,+wavefrontsize32" "uniform-work-group-size"="true" }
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
