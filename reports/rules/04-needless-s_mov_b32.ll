; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: A scalar move is not needed
; This does the same in 12 instructions, not 21:
;   s_load_b256 s[16:23], s[0:1], 0
;   s_lshl2_add_u32 s8, s15, 0
;   s_ashr_i32 s9, s15, 30
;   s_waitcnt lgkmcnt(0)
;   s_add_u32 s4, s18, s8
;   s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
;   s_addc_u32 s5, s19, s9
;   s_load_b32 s4, s[4:5], 0x0
;   s_waitcnt lgkmcnt(0)
;   v_mad_u64_u32 v[3:4], null, s4, s16, v[0:1]
;   v_mad_i64_i32 v[1:2], null, v3, 4, s[20:21]
;   global_load_b32 v3, v[1:2], off
;   v_mad_u64_u32 v[1:2], null, s16, s15, v[0:1]
;   s_delay_alu instid0(VALU_DEP_1)
;   v_mad_i64_i32 v[4:5], null, v1, 4, s[22:23]
;   s_waitcnt vmcnt(0)
;   global_store_b32 v[4:5], v3, off
;   s_endpgm

; CHECK: s_load_b128 s[4:7], s[0:1], 0x8
; CHECK: s_mov_b32 s2, s15
; CHECK: s_ashr_i32 s3, s15, 31
; CHECK: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK: s_lshl_b64 s[8:9], s[2:3], 2
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_add_u32 s4, s4, s8
; CHECK: s_addc_u32 s5, s5, s9
; CHECK: s_load_b32 s3, s[0:1], 0x0
; CHECK: s_load_b32 s4, s[4:5], 0x0
; CHECK: s_load_b64 s[0:1], s[0:1], 0x18
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mad_u64_u32 v[1:2], null, s4, s3, v[0:1]
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_ashrrev_i32_e32 v2, 31, v1
; CHECK: v_lshlrev_b64 v[1:2], 2, v[1:2]
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_add_co_u32 v1, vcc_lo, s6, v1
; CHECK: v_add_co_ci_u32_e64 v2, null, s7, v2, vcc_lo
; CHECK: global_load_b32 v3, v[1:2], off
; CHECK: v_mad_u64_u32 v[1:2], null, s3, s2, v[0:1]
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_ashrrev_i32_e32 v2, 31, v1
; CHECK: v_lshlrev_b64 v[0:1], 2, v[1:2]
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_add_co_u32 v0, vcc_lo, s0, v0
; CHECK: v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_b32 v[0:1], v3, off
; CHECK: s_endpgm

define protected amdgpu_kernel void @embed(i32 %_1, ptr addrspace(1) readonly captures(none) %_2, ptr addrspace(1) readonly captures(none) %_3, ptr addrspace(1) writeonly captures(none) %_4) #1 {
_8:
  %_6 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %_9 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %_12 = sext i32 %_6 to i64
  %_13 = getelementptr i32, ptr addrspace(1) %_2, i64 %_12
  %_14 = load i32, ptr addrspace(1) %_13, align 4
  %_15 = mul i32 %_14, %_1
  %_16 = add i32 %_15, %_9
  %_17 = sext i32 %_16 to i64
  %_18 = getelementptr float, ptr addrspace(1) %_3, i64 %_17
  %_19 = load float, ptr addrspace(1) %_18, align 4
  %_20 = mul i32 %_1, %_6
  %_21 = add i32 %_20, %_9
  %_22 = sext i32 %_21 to i64
  %_23 = getelementptr float, ptr addrspace(1) %_4, i64 %_22
  store float %_19, ptr addrspace(1) %_23, align 4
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
