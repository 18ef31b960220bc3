; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: 6 instructions become a bit-field extract, 2 left shifts and 2 funnel shifts
; This does the same in 12 instructions, not 19:
;   s_load_b256 s[0:7], s[0:1], 0
;   s_waitcnt lgkmcnt(0)
;   s_sext_i32_i16 s4, s7
;   s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_mad_u64_u32 v[1:2], null, s15, s4, v[0:1]
;   v_mad_i64_i32 v[2:3], null, v1, 4, s[0:1]
;   global_load_b32 v0, v[2:3], off
;   v_mad_i64_i32 v[2:3], null, v1, 2, s[2:3]
;   s_waitcnt vmcnt(0)
;   v_bfe_u32 v1, v0, 19, 5
;   v_lshlrev_b32_e32 v4, 16, v0
;   s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
;   v_alignbit_b32 v1, v1, v4, 26
;   v_lshlrev_b32_e32 v0, 24, v0
;   v_alignbit_b32 v0, v1, v0, 27
;   global_store_b16 v[2:3], v0, off
;   s_endpgm

; CHECK: s_clause 0x1
; CHECK: s_load_b32 s4, s[0:1], 0x1c
; CHECK: s_load_b128 s[0:3], s[0:1], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s4, s4, 0xffff
; CHECK: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_mad_u64_u32 v[1:2], null, s15, s4, v[0:1]
; CHECK: v_ashrrev_i32_e32 v2, 31, v1
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_lshlrev_b64 v[3:4], 2, v[1:2]
; CHECK: v_add_co_u32 v3, vcc_lo, s0, v3
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v4, null, s1, v4, vcc_lo
; CHECK: global_load_b32 v0, v[3:4], off
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b32_e32 v3, 8, v0
; CHECK: v_lshrrev_b32_e32 v4, 5, v0
; CHECK: v_bfe_u32 v5, v0, 3, 5
; CHECK: v_lshlrev_b64 v[0:1], 1, v[1:2]
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_and_b32_e32 v3, 0xf800, v3
; CHECK: v_and_b32_e32 v4, 0x7e0, v4
; CHECK: s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK: v_add_co_u32 v0, vcc_lo, s2, v0
; CHECK: v_or3_b32 v2, v3, v4, v5
; CHECK: v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
; CHECK: global_store_b16 v[0:1], v2, off
; CHECK: s_endpgm

define protected amdgpu_kernel void @pack_565(ptr addrspace(1) readonly captures(none) %_1, ptr addrspace(1) writeonly captures(none) %_2) #0 {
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
  %_15 = getelementptr i32, ptr addrspace(1) %_1, i64 %_14
  %_16 = load i32, ptr addrspace(1) %_15, align 4
  %_17 = lshr i32 %_16, 8
  %_18 = and i32 %_17, 63488
  %_19 = lshr i32 %_16, 5
  %_20 = and i32 %_19, 2016
  %_21 = or i32 %_18, %_20
  %_22 = lshr i32 %_16, 3
  %_23 = and i32 %_22, 31
  %_24 = or i32 %_21, %_23
  %_25 = trunc i32 %_24 to i16
  %_26 = getelementptr i16, ptr addrspace(1) %_2, i64 %_14
  store i16 %_25, ptr addrspace(1) %_26, align 2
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
