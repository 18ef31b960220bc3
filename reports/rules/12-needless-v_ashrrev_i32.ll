; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: A signed right shift is not needed
; This does the same in 21 instructions, not 23:
;   s_clause 0x2
;   s_load_b32 s2, s[0:1], 0x24
;   s_load_b128 s[4:7], s[0:1], 0x0
;   s_load_b64 s[0:1], s[0:1], 0x10
;   s_waitcnt lgkmcnt(0)
;   s_and_b32 s2, s2, 0xffff
;   s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_mad_u64_u32 v[3:4], null, s15, s2, v[0:1]
;   v_ashrrev_i32_e32 v0, 3, v3
;   v_ashrrev_i32_e32 v4, 31, v3
;   s_delay_alu instid0(VALU_DEP_2)
;   v_mad_i64_i32 v[5:6], null, v0, 1, s[4:5]
;   global_load_d16_u8 v2, v[5:6], off
;   v_lshlrev_b64 v[0:1], 2, v[3:4]
;   s_waitcnt vmcnt(0)
;   v_cmp_ne_u16_e32 vcc_lo, 0, v2.l
;   v_mov_b32_e32 v2, 0
;   s_delay_alu instid0(VALU_DEP_2)
;   s_and_saveexec_b32 s2, vcc_lo
;   s_cbranch_execz .LBB0_2
;   v_add_co_u32 v2, vcc_lo, s6, v0
;   s_delay_alu instid0(VALU_DEP_1)
;   v_add_co_ci_u32_e64 v3, null, s7, v1, vcc_lo
;   global_load_b32 v2, v[2:3], off
;   s_or_b32 exec_lo, exec_lo, s2
;   v_add_co_u32 v0, vcc_lo, s0, v0
;   s_delay_alu instid0(VALU_DEP_1)
;   v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
;   s_waitcnt vmcnt(0)
;   global_store_b32 v[0:1], v2, off
;   s_endpgm

; CHECK: s_clause 0x2
; CHECK: s_load_b32 s2, s[0:1], 0x24
; CHECK: s_load_b128 s[4:7], s[0:1], 0x0
; CHECK: s_load_b64 s[0:1], s[0:1], 0x10
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s2, s2, 0xffff
; CHECK: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_mad_u64_u32 v[3:4], null, s15, s2, v[0:1]
; CHECK: v_ashrrev_i32_e32 v0, 3, v3
; CHECK: v_ashrrev_i32_e32 v4, 31, v3
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_add_co_u32 v0, vcc_lo, s4, v0
; CHECK: v_add_co_ci_u32_e64 v1, null, s5, v1, vcc_lo
; CHECK: global_load_d16_u8 v2, v[0:1], off
; CHECK: v_lshlrev_b64 v[0:1], 2, v[3:4]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_cmp_ne_u16_e32 vcc_lo, 0, v2.l
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: s_and_saveexec_b32 s2, vcc_lo
; CHECK: s_cbranch_execz .LBB0_2
; CHECK: v_add_co_u32 v2, vcc_lo, s6, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v3, null, s7, v1, vcc_lo
; CHECK: global_load_b32 v2, v[2:3], off
; CHECK: s_or_b32 exec_lo, exec_lo, s2
; CHECK: v_add_co_u32 v0, vcc_lo, s0, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_b32 v[0:1], v2, off
; CHECK: s_endpgm

define protected amdgpu_kernel void @apply_bits(ptr addrspace(1) readonly captures(none) %_1, ptr addrspace(1) readonly captures(none) %_2, ptr addrspace(1) writeonly captures(none) %_3) #0 {
_14:
  %_5 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %_6 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %_7 = getelementptr i8, ptr addrspace(4) %_6, i64 12
  %_8 = load i16, ptr addrspace(4) %_7, align 4
  %_9 = zext i16 %_8 to i32
  %_10 = mul i32 %_5, %_9
  %_11 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %_12 = add i32 %_10, %_11
  %_15 = ashr i32 %_12, 3
  %_16 = sext i32 %_15 to i64
  %_17 = getelementptr i8, ptr addrspace(1) %_1, i64 %_16
  %_18 = load i8, ptr addrspace(1) %_17, align 1
  %_19 = zext i8 %_18 to i32
  %_23 = icmp eq i32 %_19, 0
  %_24 = sext i32 %_12 to i64
  br i1 %_23, label %_28, label %_25
_25:
  %_26 = getelementptr float, ptr addrspace(1) %_2, i64 %_24
  %_27 = load float, ptr addrspace(1) %_26, align 4
  br label %_28
_28:
  %_29 = phi contract float [ %_27, %_25 ], [ 0.000000e+00, %_14 ]
  %_30 = getelementptr float, ptr addrspace(1) %_3, i64 %_24
  store float %_29, ptr addrspace(1) %_30, align 4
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
