; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 7 instructions become a signed right shift
; This does the same in 43 instructions, not 72:
;   s_load_dword s3, s[0:1], 0x0
;   v_lshl_add_u32 v0, s2, 8, v0
;   v_lshlrev_b32_e32 v2, 2, v0
;   s_waitcnt lgkmcnt(0)
;   v_cmpx_gt_i32_e32 vcc, s3, v2
;   s_cbranch_execz .LBB0_2
;   s_load_dwordx8 s[4:11], s[0:1], 0
;   v_lshrrev_b32_e32 v8, 31, v0
;   v_add_u32_e32 v1, v0, v8
;   v_ashrrev_i32_e32 v6, 1, v1
;   s_waitcnt lgkmcnt(0)
;   v_mov_b64_e32 v[4:5], s[6:7]
;   v_ashrrev_i32_e32 v7, 31, v6
;   v_lshl_add_u64 v[4:5], v[6:7], 2, v[4:5]
;   global_load_dword v3, v[4:5], off
;   v_mad_u32_u24 v4, 31, v8, v0
;   v_ashrrev_i32_e32 v4, 5, v4
;   v_ashrrev_i32_e32 v5, 31, v4
;   v_mov_b64_e32 v[6:7], s[8:9]
;   v_lshl_add_u64 v[4:5], v[4:5], 1, v[6:7]
;   global_load_ushort v4, v[4:5], off
;   v_mad_i64_i32 v[8:9], s[0:1], v0, 8, s[10:11]
;   v_lshl_add_u32 v0, v0, 4, 4
;   s_waitcnt vmcnt(1)
;   v_ashrrev_i32_e32 v5, v0, v3
;   v_lshlrev_b32_e32 v2, 2, v2
;   v_ashrrev_i32_e32 v2, v2, v3
;   v_ashrrev_i32_e32 v7, 8, v5
;   v_ashrrev_i32_e32 v3, 8, v2
;   v_dot8_u32_u4 v5, 1, v5, -8
;   v_dot8_u32_u4 v2, 1, v2, -8
;   v_dot8_u32_u4 v6, 1, v7, -8
;   v_dot8_u32_u4 v3, 1, v3, -8
;   v_cvt_f32_i32_e32 v5, v5
;   s_nop 0
;   v_cvt_f32_i32_e32 v6, v6
;   v_cvt_f32_i32_e32 v3, v3
;   v_cvt_f32_i32_e32 v2, v2
;   v_cvt_f16_f32_e32 v5, v5
;   v_cvt_f16_f32_e32 v6, v6
;   v_cvt_f16_f32_e32 v3, v3
;   v_cvt_f16_f32_e32 v2, v2
;   v_pack_b32_f16 v3, v3, v6
;   v_pack_b32_f16 v2, v2, v5
;   s_waitcnt vmcnt(0)
;   v_pk_mul_f16 v3, v4, v3 op_sel_hi:[0,1]
;   v_pk_mul_f16 v2, v4, v2 op_sel_hi:[0,1]
;   global_store_dwordx2 v[8:9], v[2:3], off
;   s_endpgm

; CHECK: s_load_dword s3, s[0:1], 0x0
; CHECK: v_lshl_add_u32 v0, s2, 8, v0
; CHECK: v_lshlrev_b32_e32 v2, 2, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_cmp_gt_i32_e32 vcc, s3, v2
; CHECK: s_and_saveexec_b64 s[2:3], vcc
; CHECK: s_cbranch_execz .LBB0_2
; CHECK: s_load_dwordx4 s[4:7], s[0:1], 0x8
; CHECK: s_load_dwordx2 s[2:3], s[0:1], 0x18
; CHECK: v_lshrrev_b32_e32 v1, 31, v0
; CHECK: v_add_u32_e32 v1, v0, v1
; CHECK: v_ashrrev_i32_e32 v6, 1, v1
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v4, s4
; CHECK: v_mov_b32_e32 v5, s5
; CHECK: v_ashrrev_i32_e32 v7, 31, v6
; CHECK: v_lshl_add_u64 v[4:5], v[6:7], 2, v[4:5]
; CHECK: global_load_dword v3, v[4:5], off
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_lshrrev_b32_e32 v4, 27, v1
; CHECK: v_add_u32_e32 v4, v0, v4
; CHECK: v_ashrrev_i32_e32 v4, 5, v4
; CHECK: v_ashrrev_i32_e32 v5, 31, v4
; CHECK: v_mov_b32_e32 v6, s6
; CHECK: v_mov_b32_e32 v7, s7
; CHECK: v_lshl_add_u64 v[4:5], v[4:5], 1, v[6:7]
; CHECK: global_load_ushort v4, v[4:5], off
; CHECK: v_ashrrev_i32_e32 v6, 31, v2
; CHECK: v_or_b32_e32 v5, 1, v2
; CHECK: v_or_b32_e32 v7, 2, v2
; CHECK: v_or_b32_e32 v8, 3, v2
; CHECK: v_lshrrev_b32_e32 v6, 29, v6
; CHECK: v_add_u32_e32 v9, v5, v6
; CHECK: v_add_u32_e32 v10, v2, v6
; CHECK: v_add_u32_e32 v11, v8, v6
; CHECK: v_add_u32_e32 v6, v7, v6
; CHECK: v_and_b32_e32 v9, 0x3ffffff8, v9
; CHECK: v_and_b32_e32 v10, 0x3ffffff8, v10
; CHECK: v_and_b32_e32 v11, 0x3ffffff8, v11
; CHECK: v_and_b32_e32 v6, 0x3ffffff8, v6
; CHECK: v_sub_u32_e32 v5, v5, v9
; CHECK: v_sub_u32_e32 v2, v2, v10
; CHECK: v_sub_u32_e32 v8, v8, v11
; CHECK: v_sub_u32_e32 v6, v7, v6
; CHECK: v_lshlrev_b32_e32 v5, 2, v5
; CHECK: v_lshlrev_b32_e32 v2, 2, v2
; CHECK: v_lshlrev_b32_e32 v7, 2, v8
; CHECK: v_lshlrev_b32_e32 v6, 2, v6
; CHECK: v_lshl_add_u64 v[0:1], v[0:1], 3, s[2:3]
; CHECK: s_waitcnt vmcnt(1)
; CHECK: v_ashrrev_i32_e32 v5, v5, v3
; CHECK: v_ashrrev_i32_e32 v2, v2, v3
; CHECK: v_ashrrev_i32_e32 v7, v7, v3
; CHECK: v_ashrrev_i32_e32 v3, v6, v3
; CHECK: v_and_b32_e32 v5, 15, v5
; CHECK: v_and_b32_e32 v2, 15, v2
; CHECK: v_and_b32_e32 v6, 15, v7
; CHECK: v_and_b32_e32 v3, 15, v3
; CHECK: v_add_u32_e32 v5, -8, v5
; CHECK: v_add_u32_e32 v2, -8, v2
; CHECK: v_add_u32_e32 v6, -8, v6
; CHECK: v_add_u32_e32 v3, -8, v3
; CHECK: v_cvt_f32_i32_e32 v5, v5
; CHECK: v_cvt_f32_i32_e32 v6, v6
; CHECK: v_cvt_f32_i32_e32 v3, v3
; CHECK: v_cvt_f32_i32_e32 v2, v2
; CHECK: v_cvt_f16_f32_e32 v5, v5
; CHECK: v_cvt_f16_f32_e32 v6, v6
; CHECK: v_cvt_f16_f32_e32 v3, v3
; CHECK: v_cvt_f16_f32_e32 v2, v2
; CHECK: v_pack_b32_f16 v3, v3, v6
; CHECK: v_pack_b32_f16 v2, v2, v5
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_pk_mul_f16 v3, v4, v3 op_sel_hi:[0,1]
; CHECK: v_pk_mul_f16 v2, v4, v2 op_sel_hi:[0,1]
; CHECK: global_store_dwordx2 v[0:1], v[2:3], off
; CHECK: s_endpgm

define protected amdgpu_kernel void @unpack_nibbles(i32 noundef %0, ptr addrspace(1) noundef readonly captures(none) %1, ptr addrspace(1) noundef readonly captures(none) %2, ptr addrspace(1) noundef writeonly captures(none) %3) local_unnamed_addr #1 {
  %5 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %6 = shl nsw i32 %5, 8
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %8 = add nsw i32 %6, %7
  %9 = shl nsw i32 %8, 2
  %10 = icmp slt i32 %9, %0
  br i1 %10, label %11, label %57
11:
  %12 = sdiv i32 %8, 2
  %13 = sext i32 %12 to i64
  %14 = getelementptr inbounds i32, ptr addrspace(1) %1, i64 %13
  %15 = load i32, ptr addrspace(1) %14, align 4, !tbaa !5
  %16 = sdiv i32 %8, 32
  %17 = sext i32 %16 to i64
  %18 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %17
  %19 = load half, ptr addrspace(1) %18, align 2, !tbaa !13
  %20 = or disjoint i32 %9, 1
  %21 = srem i32 %20, 8
  %22 = srem i32 %9, 8
  %23 = shl nsw i32 %21, 2
  %24 = shl nsw i32 %22, 2
  %25 = ashr i32 %15, %23
  %26 = ashr i32 %15, %24
  %27 = and i32 %25, 15
  %28 = and i32 %26, 15
  %29 = add nsw i32 %27, -8
  %30 = add nsw i32 %28, -8
  %31 = sitofp i32 %29 to half
  %32 = sitofp i32 %30 to half
  %33 = insertelement <2 x half> poison, half %19, i64 0
  %34 = insertelement <2 x half> poison, half %32, i64 0
  %35 = insertelement <2 x half> %34, half %31, i64 1
  %36 = or disjoint i32 %9, 2
  %37 = or disjoint i32 %9, 3
  %38 = srem i32 %37, 8
  %39 = srem i32 %36, 8
  %40 = shl nsw i32 %38, 2
  %41 = shl nsw i32 %39, 2
  %42 = ashr i32 %15, %40
  %43 = ashr i32 %15, %41
  %44 = and i32 %42, 15
  %45 = and i32 %43, 15
  %46 = add nsw i32 %44, -8
  %47 = add nsw i32 %45, -8
  %48 = sitofp i32 %46 to half
  %49 = sitofp i32 %47 to half
  %50 = insertelement <2 x half> poison, half %49, i64 0
  %51 = insertelement <2 x half> %50, half %48, i64 1
  %52 = shufflevector <2 x half> %33, <2 x half> poison, <4 x i32> zeroinitializer
  %53 = shufflevector <2 x half> %35, <2 x half> %51, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %54 = fmul contract <4 x half> %52, %53
  %55 = sext i32 %8 to i64
  %56 = getelementptr inbounds <4 x half>, ptr addrspace(1) %3, i64 %55
  store <4 x half> %54, ptr addrspace(1) %56, align 8, !tbaa !15
  br label %57
57:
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
!13 = !{!14, !14, i64 0}
!14 = !{!"_Float16", !7, i64 0}
!15 = !{!7, !7, i64 0}
