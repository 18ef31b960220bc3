; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 7 instructions become a left shift and a signed right shift
; This does the same in 43 instructions, not 72:
;   s_load_dword s3, s[0:1], 0x0
;   v_lshl_add_u32 v1, s2, 8, v0
;   v_lshlrev_b32_e32 v0, 2, v1
;   s_waitcnt lgkmcnt(0)
;   v_cmpx_gt_i32_e32 vcc, s3, v0
;   s_cbranch_execz .LBB0_2
;   s_load_dwordx8 s[4:11], s[0:1], 8
;   v_lshrrev_b32_e32 v7, 31, v1
;   v_add_u32_e32 v4, v1, v7
;   v_ashrrev_i32_e32 v4, 1, v4
;   s_waitcnt lgkmcnt(0)
;   v_mov_b64_e32 v[2:3], s[4:5]
;   v_ashrrev_i32_e32 v5, 31, v4
;   v_lshl_add_u64 v[2:3], v[4:5], 2, v[2:3]
;   global_load_dword v6, v[2:3], off
;   v_mad_u32_u24 v2, 31, v7, v1
;   v_ashrrev_i32_e32 v2, 5, v2
;   v_ashrrev_i32_e32 v3, 31, v2
;   v_mov_b64_e32 v[4:5], s[6:7]
;   v_lshl_add_u64 v[2:3], v[2:3], 1, v[4:5]
;   global_load_ushort v2, v[2:3], off
;   v_mov_b32_e32 v5, 0
;   v_lshl_add_u32 v1, v1, 4, 4
;   s_waitcnt vmcnt(1)
;   v_ashrrev_i32_e32 v1, v1, v6
;   v_lshlrev_b32_e32 v0, 2, v0
;   v_ashrrev_i32_e32 v0, v0, v6
;   v_ashrrev_i32_e32 v4, 8, v1
;   v_ashrrev_i32_e32 v3, 8, v0
;   v_dot8_u32_u4 v1, 1, v1, -8
;   v_dot8_u32_u4 v0, 1, v0, -8
;   v_dot8_u32_u4 v4, 1, v4, -8
;   v_dot8_u32_u4 v3, 1, v3, -8
;   v_cvt_f32_i32_e32 v1, v1
;   s_nop 0
;   v_cvt_f32_i32_e32 v4, v4
;   v_cvt_f32_i32_e32 v3, v3
;   v_cvt_f32_i32_e32 v0, v0
;   v_cvt_f16_f32_e32 v1, v1
;   v_cvt_f16_f32_e32 v4, v4
;   v_cvt_f16_f32_e32 v3, v3
;   v_cvt_f16_f32_e32 v0, v0
;   v_pack_b32_f16 v3, v3, v4
;   v_pack_b32_f16 v0, v0, v1
;   s_waitcnt vmcnt(0)
;   v_pk_mul_f16 v1, v2, v3 op_sel_hi:[0,1]
;   v_pk_mul_f16 v0, v2, v0 op_sel_hi:[0,1]
;   global_store_dwordx2 v5, v[0:1], s[10:11]
;   s_endpgm

; CHECK: s_load_dword s3, s[0:1], 0x0
; CHECK: v_lshl_add_u32 v1, s2, 8, v0
; CHECK: v_lshlrev_b32_e32 v0, 2, v1
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_cmp_gt_i32_e32 vcc, s3, v0
; CHECK: s_and_saveexec_b64 s[2:3], vcc
; CHECK: s_cbranch_execz .LBB0_2
; CHECK: s_load_dwordx4 s[4:7], s[0:1], 0x8
; CHECK: s_load_dwordx2 s[2:3], s[0:1], 0x20
; CHECK: v_lshrrev_b32_e32 v2, 31, v1
; CHECK: v_add_u32_e32 v4, v1, v2
; CHECK: v_ashrrev_i32_e32 v4, 1, v4
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v2, s4
; CHECK: v_mov_b32_e32 v3, s5
; CHECK: v_ashrrev_i32_e32 v5, 31, v4
; CHECK: v_lshl_add_u64 v[2:3], v[4:5], 2, v[2:3]
; CHECK: global_load_dword v6, v[2:3], off
; CHECK: v_ashrrev_i32_e32 v2, 31, v1
; CHECK: v_lshrrev_b32_e32 v2, 27, v2
; CHECK: v_add_u32_e32 v1, v1, v2
; CHECK: v_ashrrev_i32_e32 v2, 5, v1
; CHECK: v_ashrrev_i32_e32 v3, 31, v2
; CHECK: v_mov_b32_e32 v4, s6
; CHECK: v_mov_b32_e32 v5, s7
; CHECK: v_lshl_add_u64 v[2:3], v[2:3], 1, v[4:5]
; CHECK: global_load_ushort v2, v[2:3], off
; CHECK: v_ashrrev_i32_e32 v3, 31, v0
; CHECK: v_or_b32_e32 v1, 1, v0
; CHECK: v_or_b32_e32 v4, 2, v0
; CHECK: v_or_b32_e32 v5, 3, v0
; CHECK: v_lshrrev_b32_e32 v3, 29, v3
; CHECK: v_add_u32_e32 v7, v1, v3
; CHECK: v_add_u32_e32 v8, v0, v3
; CHECK: v_add_u32_e32 v9, v5, v3
; CHECK: v_add_u32_e32 v3, v4, v3
; CHECK: v_and_b32_e32 v7, 0x3ffffff8, v7
; CHECK: v_and_b32_e32 v8, 0x3ffffff8, v8
; CHECK: v_and_b32_e32 v9, 0x3ffffff8, v9
; CHECK: v_and_b32_e32 v3, 0x3ffffff8, v3
; CHECK: v_sub_u32_e32 v1, v1, v7
; CHECK: v_sub_u32_e32 v0, v0, v8
; CHECK: v_sub_u32_e32 v5, v5, v9
; CHECK: v_sub_u32_e32 v3, v4, v3
; CHECK: v_lshlrev_b32_e32 v1, 2, v1
; CHECK: v_lshlrev_b32_e32 v0, 2, v0
; CHECK: v_lshlrev_b32_e32 v4, 2, v5
; CHECK: v_lshlrev_b32_e32 v3, 2, v3
; CHECK: v_mov_b32_e32 v5, 0
; CHECK: s_waitcnt vmcnt(1)
; CHECK: v_ashrrev_i32_e32 v1, v1, v6
; CHECK: v_ashrrev_i32_e32 v0, v0, v6
; CHECK: v_ashrrev_i32_e32 v4, v4, v6
; CHECK: v_ashrrev_i32_e32 v3, v3, v6
; CHECK: v_and_b32_e32 v1, 15, v1
; CHECK: v_and_b32_e32 v0, 15, v0
; CHECK: v_and_b32_e32 v4, 15, v4
; CHECK: v_and_b32_e32 v3, 15, v3
; CHECK: v_add_u32_e32 v1, -8, v1
; CHECK: v_add_u32_e32 v0, -8, v0
; CHECK: v_add_u32_e32 v4, -8, v4
; CHECK: v_add_u32_e32 v3, -8, v3
; CHECK: v_cvt_f32_i32_e32 v1, v1
; CHECK: v_cvt_f32_i32_e32 v4, v4
; CHECK: v_cvt_f32_i32_e32 v3, v3
; CHECK: v_cvt_f32_i32_e32 v0, v0
; CHECK: v_cvt_f16_f32_e32 v1, v1
; CHECK: v_cvt_f16_f32_e32 v4, v4
; CHECK: v_cvt_f16_f32_e32 v3, v3
; CHECK: v_cvt_f16_f32_e32 v0, v0
; CHECK: v_pack_b32_f16 v3, v3, v4
; CHECK: v_pack_b32_f16 v0, v0, v1
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_pk_mul_f16 v1, v2, v3 op_sel_hi:[0,1]
; CHECK: v_pk_mul_f16 v0, v2, v0 op_sel_hi:[0,1]
; CHECK: global_store_dwordx2 v5, v[0:1], s[2:3]
; CHECK: s_endpgm

define protected amdgpu_kernel void @unpack_nibbles(i32 %_0, ptr addrspace(1) readonly captures(none) %_1, ptr addrspace(1) readonly captures(none) %_2, ptr addrspace(1) writeonly captures(none) %_3, ptr addrspace(1) %ptr0) local_unnamed_addr #1 {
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
  %_20 = or i32 %_9, 1
  %_21 = srem i32 %_20, 8
  %_22 = srem i32 %_9, 8
  %_23 = shl i32 %_21, 2
  %_24 = shl i32 %_22, 2
  %_25 = ashr i32 %_15, %_23
  %_26 = ashr i32 %_15, %_24
  %_27 = and i32 %_25, 15
  %_28 = and i32 %_26, 15
  %_29 = add i32 %_27, -8
  %_30 = add i32 %_28, -8
  %_31 = sitofp i32 %_29 to half
  %_32 = sitofp i32 %_30 to half
  %_33 = insertelement <2 x half> poison, half %_19, i64 0
  %_34 = insertelement <2 x half> poison, half %_32, i64 0
  %_35 = insertelement <2 x half> %_34, half %_31, i64 1
  %_36 = or i32 %_9, 2
  %_37 = or i32 %_9, 3
  %_38 = srem i32 %_37, 8
  %_39 = srem i32 %_36, 8
  %_40 = shl i32 %_38, 2
  %_41 = shl i32 %_39, 2
  %_42 = ashr i32 %_15, %_40
  %_43 = ashr i32 %_15, %_41
  %_44 = and i32 %_42, 15
  %_45 = and i32 %_43, 15
  %_46 = add i32 %_44, -8
  %_47 = add i32 %_45, -8
  %_48 = sitofp i32 %_46 to half
  %_49 = sitofp i32 %_47 to half
  %_50 = insertelement <2 x half> poison, half %_49, i64 0
  %_51 = insertelement <2 x half> %_50, half %_48, i64 1
  %_52 = shufflevector <2 x half> %_33, <2 x half> poison, <4 x i32> zeroinitializer
  %_53 = shufflevector <2 x half> %_35, <2 x half> %_51, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %_54 = fmul contract <4 x half> %_52, %_53
  store <4 x half> %_54, ptr addrspace(1) %ptr0, align 8
  br label %_57
_57:
  ret void
}

declare noundef i32 @llvm.amdgcn.workgroup.id.x() #4
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #4
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx942" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-ds-pk-add-16-insts,+atomic-fadd-rtn-insts,+atomic-flat-pk-add-16-insts,+atomic-fmin-fmax-global-f64,+atomic-global-pk-add-bf16-inst,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+fp8-conversion-insts,+fp8-insts,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gfx940-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64,+xf32-insts" "uniform-work-group-size"="true" }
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
