; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: 2 masks and 2 ors become a byte permute
; This does the same in 12 instructions, not 20:
;   s_clause 0x1
;   s_load_b32 s2, s[0:1], 0x24
;   s_load_b32 s3, s[0:1], 0x0
;   s_waitcnt lgkmcnt(0)
;   s_and_b32 s2, s2, 0xffff
;   s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_mad_u64_u32 v[1:2], null, s15, s2, v[0:1]
;   v_cmpx_gt_u32_e64 s3, v1
;   s_cbranch_execz .LBB0_2
;   s_load_b128 s[0:3], s[0:1], 0x8
;   s_waitcnt lgkmcnt(0)
;   v_mad_u64_u32 v[2:3], null, v1, 4, s[0:1]
;   v_mad_u64_u32 v[4:5], null, v1, 4, s[2:3]
;   global_load_b32 v3, v[2:3], off
;   s_waitcnt vmcnt(0)
;   v_perm_b32 v0, v3, v3, 0xd000102
;   global_store_b32 v[4:5], v0, off
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s2, s[0:1], 0x24
; CHECK: s_load_b32 s3, s[0:1], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s2, s2, 0xffff
; CHECK: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK: v_mad_u64_u32 v[1:2], null, s15, s2, v[0:1]
; CHECK: s_mov_b32 s2, exec_lo
; CHECK: v_cmpx_gt_u32_e64 s3, v1
; CHECK: s_cbranch_execz .LBB0_2
; CHECK: s_load_b128 s[0:3], s[0:1], 0x8
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_lshlrev_b64 v[1:2], 2, v[1:2]
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_add_co_u32 v3, vcc_lo, s0, v1
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v4, null, s1, v2, vcc_lo
; CHECK: v_add_co_u32 v1, vcc_lo, s2, v1
; CHECK: v_add_co_ci_u32_e64 v2, null, s3, v2, vcc_lo
; CHECK: global_load_b32 v3, v[3:4], off
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_and_b16 v0.l, 0xff00, v3.l
; CHECK: v_and_b16 v0.h, 0xff, v3.h
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_or_b16 v0.l, v0.h, v0.l
; CHECK: v_or_b16 v0.h, 0xff00, v3.l
; CHECK: global_store_b32 v[1:2], v0, off
; CHECK: s_endpgm

define protected amdgpu_kernel void @swap_channels(i32 %_0, ptr addrspace(1) readonly captures(none) %_1, ptr addrspace(1) writeonly captures(none) %_2) #0 {
  %_4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %_5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %_6 = getelementptr i8, ptr addrspace(4) %_5, i64 12
  %_7 = load i16, ptr addrspace(4) %_6, align 4
  %_8 = zext i16 %_7 to i32
  %_9 = mul i32 %_4, %_8
  %_10 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %_11 = add i32 %_9, %_10
  %_12 = icmp ult i32 %_11, %_0
  br i1 %_12, label %_13, label %_19
_13:
  %_14 = zext i32 %_11 to i64
  %_15 = getelementptr <4 x i8>, ptr addrspace(1) %_2, i64 %_14
  %_16 = getelementptr <4 x i8>, ptr addrspace(1) %_1, i64 %_14
  %_17 = load <4 x i8>, ptr addrspace(1) %_16, align 4
  %_18 = shufflevector <4 x i8> <i8 poison, i8 poison, i8 poison, i8 -1>, <4 x i8> %_17, <4 x i32> <i32 6, i32 5, i32 4, i32 3>
  store <4 x i8> %_18, ptr addrspace(1) %_15, align 4
  br label %_19
_19:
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
