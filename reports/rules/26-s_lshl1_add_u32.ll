; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: A scalar left shift and a scalar or become a scalar left shift
; This does the same in 41 instructions, not 44:
;   s_load_dword s3, s[0:1], 0x2c
;   s_load_dwordx2 s[8:9], s[0:1], 0x18
;   s_load_dwordx2 s[10:11], s[0:1], 0x0
;   s_load_dwordx4 s[4:7], s[0:1], 0x8
;   v_mov_b32_e32 v3, 0
;   s_waitcnt lgkmcnt(0)
;   s_and_b32 s0, s3, 0xffff
;   s_mul_i32 s2, s2, s0
;   v_add_u32_e32 v0, s2, v0
;   s_mov_b32 s2, 0
;   s_cmp_lt_i32 s11, 0
;   v_mov_b32_e32 v4, 0
;   s_cbranch_scc1 .LBB0_5
;   s_lshl1_add_u32 s12, s11, 1
;   v_subrev_u32_e32 v1, s11, v0
;   v_mov_b32_e32 v4, 0
;   s_branch .LBB0_3
;   s_or_b64 exec, exec, s[0:1]
;   s_add_i32 s2, s2, 1
;   s_cmp_eq_u32 s12, s2
;   s_cbranch_scc1 .LBB0_5
;   v_add_u32_e32 v2, s2, v1
;   v_cmp_lt_i32_e32 vcc, -1, v2
;   v_cmp_gt_i32_e64 s[0:1], s10, v2
;   s_and_b64 s[14:15], vcc, s[0:1]
;   s_and_saveexec_b64 s[0:1], s[14:15]
;   s_cbranch_execz .LBB0_2
;   v_lshl_add_u64 v[6:7], v[2:3], 2, s[4:5]
;   global_load_dword v2, v[6:7], off
;   s_ashr_i32 s3, s2, 31
;   s_lshl_b64 s[14:15], s[2:3], 2
;   s_add_u32 s14, s6, s14
;   s_addc_u32 s15, s7, s15
;   s_load_dword s3, s[14:15], 0x0
;   s_waitcnt vmcnt(0) lgkmcnt(0)
;   v_fmac_f32_e32 v4, s3, v2
;   s_branch .LBB0_2
;   v_cmpx_gt_i32_e32 vcc, s10, v0
;   s_cbranch_execz .LBB0_7
;   v_mov_b64_e32 v[2:3], s[8:9]
;   v_ashrrev_i32_e32 v1, 31, v0
;   v_lshl_add_u64 v[0:1], v[0:1], 2, v[2:3]
;   s_nop 0
;   global_store_dword v[0:1], v4, off
;   s_endpgm

; CHECK: s_load_dword s3, s[0:1], 0x2c
; CHECK: s_load_dwordx2 s[8:9], s[0:1], 0x18
; CHECK: s_load_dwordx2 s[10:11], s[0:1], 0x0
; CHECK: s_load_dwordx4 s[4:7], s[0:1], 0x8
; CHECK: v_mov_b32_e32 v3, 0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s0, s3, 0xffff
; CHECK: s_mul_i32 s2, s2, s0
; CHECK: v_add_u32_e32 v0, s2, v0
; CHECK: s_mov_b32 s2, 0
; CHECK: s_cmp_lt_i32 s11, 0
; CHECK: v_mov_b32_e32 v4, 0
; CHECK: s_cbranch_scc1 .LBB0_5
; CHECK: s_lshl_b32 s0, s11, 1
; CHECK: s_or_b32 s12, s0, 1
; CHECK: v_subrev_u32_e32 v1, s11, v0
; CHECK: v_mov_b32_e32 v4, 0
; CHECK: s_branch .LBB0_3
; CHECK: s_or_b64 exec, exec, s[0:1]
; CHECK: s_add_i32 s2, s2, 1
; CHECK: s_cmp_eq_u32 s12, s2
; CHECK: s_cbranch_scc1 .LBB0_5
; CHECK: v_add_u32_e32 v2, s2, v1
; CHECK: v_cmp_lt_i32_e32 vcc, -1, v2
; CHECK: v_cmp_gt_i32_e64 s[0:1], s10, v2
; CHECK: s_and_b64 s[14:15], vcc, s[0:1]
; CHECK: s_and_saveexec_b64 s[0:1], s[14:15]
; CHECK: s_cbranch_execz .LBB0_2
; CHECK: v_lshl_add_u64 v[6:7], v[2:3], 2, s[4:5]
; CHECK: global_load_dword v2, v[6:7], off
; CHECK: s_ashr_i32 s3, s2, 31
; CHECK: s_lshl_b64 s[14:15], s[2:3], 2
; CHECK: s_add_u32 s14, s6, s14
; CHECK: s_addc_u32 s15, s7, s15
; CHECK: s_load_dword s3, s[14:15], 0x0
; CHECK: s_waitcnt vmcnt(0) lgkmcnt(0)
; CHECK: v_fmac_f32_e32 v4, s3, v2
; CHECK: s_branch .LBB0_2
; CHECK: v_cmp_gt_i32_e32 vcc, s10, v0
; CHECK: s_and_saveexec_b64 s[0:1], vcc
; CHECK: s_cbranch_execz .LBB0_7
; CHECK: v_mov_b32_e32 v2, s8
; CHECK: v_mov_b32_e32 v3, s9
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_lshl_add_u64 v[0:1], v[0:1], 2, v[2:3]
; CHECK: global_store_dword v[0:1], v4, off
; CHECK: s_endpgm

define protected amdgpu_kernel void @convolve(i32 noundef %0, i32 noundef %1, ptr addrspace(1) noundef readonly captures(none) %2, ptr addrspace(1) noundef readonly captures(none) %3, ptr addrspace(1) noundef writeonly captures(none) %4) local_unnamed_addr #1 {
  %6 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %7 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %8 = getelementptr inbounds nuw i8, ptr addrspace(4) %7, i64 12
  %9 = load i16, ptr addrspace(4) %8, align 4, !range !9, !invariant.load !10, !noundef !10
  %10 = zext nneg i16 %9 to i32
  %11 = mul nsw i32 %6, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %13 = add nsw i32 %11, %12
  %14 = icmp slt i32 %1, 0
  br i1 %14, label %17, label %15
15:
  %16 = sub nsw i32 0, %1
  br label %20
17:
  %18 = phi float [ 0.000000e+00, %5 ], [ %38, %37 ]
  %19 = icmp slt i32 %13, %0
  br i1 %19, label %41, label %44
20:
  %21 = phi i32 [ %39, %37 ], [ %16, %15 ]
  %22 = phi float [ %38, %37 ], [ 0.000000e+00, %15 ]
  %23 = add nsw i32 %21, %13
  %24 = icmp sgt i32 %23, -1
  %25 = icmp slt i32 %23, %0
  %26 = and i1 %24, %25
  br i1 %26, label %27, label %37
27:
  %28 = add nsw i32 %21, %1
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds float, ptr addrspace(1) %3, i64 %29
  %31 = zext nneg i32 %23 to i64
  %32 = getelementptr inbounds nuw float, ptr addrspace(1) %2, i64 %31
  %33 = load float, ptr addrspace(1) %32, align 4, !tbaa !12
  %34 = load float, ptr addrspace(1) %30, align 4, !tbaa !12
  %35 = fmul contract float %33, %34
  %36 = fadd contract float %22, %35
  br label %37
37:
  %38 = phi float [ %36, %27 ], [ %22, %20 ]
  %39 = add i32 %21, 1
  %40 = icmp eq i32 %21, %1
  br i1 %40, label %17, label %20, !llvm.loop !22
41:
  %42 = sext i32 %13 to i64
  %43 = getelementptr inbounds float, ptr addrspace(1) %4, i64 %42
  store float %18, ptr addrspace(1) %43, align 4, !tbaa !12
  br label %44
44:
  ret void
}

declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #13
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #13
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #13
attributes #1 = { mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx942" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-ds-pk-add-16-insts,+atomic-fadd-rtn-insts,+atomic-flat-pk-add-16-insts,+atomic-fmin-fmax-global-f64,+atomic-global-pk-add-bf16-inst,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+fp8-conversion-insts,+fp8-insts,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gfx940-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64,+xf32-insts" "uniform-work-group-size"="true" }
attributes #13 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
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
!12 = !{!13, !13, i64 0}
!13 = !{!"float", !7, i64 0}
!15 = !{!"llvm.loop.mustprogress"}
!22 = distinct !{!22, !15}
