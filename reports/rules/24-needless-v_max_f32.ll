; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: A maximum is not needed
; This does the same in 34 instructions, not 42:
;   s_load_b256 s[0:7], s[0:1], 0
;   s_waitcnt lgkmcnt(0)
;   s_and_b32 s4, s7, 0xffff
;   s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_mad_u64_u32 v[1:2], null, s15, s4, v[0:1]
;   v_ashrrev_i32_e32 v2, 31, v1
;   v_mad_i64_i32 v[3:4], null, v1, 4, s[0:1]
;   global_load_b32 v0, v[3:4], off
;   v_mbcnt_lo_u32_b32 v4, -1, 0
;   s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_lshlrev_b32_e32 v3, 2, v4
;   v_xor_b32_e32 v5, 64, v3
;   s_waitcnt vmcnt(0)
;   ds_bpermute_b32 v5, v5, v0
;   s_waitcnt lgkmcnt(0)
;   v_dual_max_f32 v0, v0, v0 :: v_dual_max_f32 v5, v5, v5
;   s_delay_alu instid0(VALU_DEP_1)
;   v_max_f32_e32 v0, v0, v5
;   v_xor_b32_e32 v6, 32, v3
;   ds_bpermute_b32 v5, v6, v0
;   v_xor_b32_e32 v6, 16, v3
;   s_waitcnt lgkmcnt(0)
;   v_max_f32_e32 v5, v5, v5
;   s_delay_alu instid0(VALU_DEP_1)
;   v_max_f32_e32 v0, v0, v5
;   ds_bpermute_b32 v5, v6, v0
;   v_xor_b32_e32 v6, 8, v3
;   v_xor_b32_e32 v3, 4, v3
;   s_waitcnt lgkmcnt(0)
;   v_max_f32_e32 v5, v5, v5
;   s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
;   v_max_f32_e32 v0, v0, v5
;   ds_bpermute_b32 v5, v6, v0
;   s_waitcnt lgkmcnt(0)
;   v_max_f32_e32 v5, v5, v5
;   v_max_f32_e32 v0, v0, v5
;   ds_bpermute_b32 v3, v3, v0
;   v_cmpx_eq_u32_e32 0, v4
;   s_cbranch_execz .LBB0_2
;   v_lshrrev_b32_e32 v2, 27, v2
;   s_waitcnt lgkmcnt(0)
;   s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_dual_max_f32 v3, v3, v3 :: v_dual_add_nc_u32 v2, v1, v2
;   v_ashrrev_i32_e32 v1, 5, v2
;   s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
;   v_max_f32_e32 v2, v0, v3
;   v_mad_i64_i32 v[3:4], null, v1, 4, s[2:3]
;   global_store_b32 v[3:4], v2, off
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
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v4, null, s1, v4, vcc_lo
; CHECK: s_mov_b32 s0, exec_lo
; CHECK: global_load_b32 v0, v[3:4], off
; CHECK: v_mbcnt_lo_u32_b32 v4, -1, 0
; CHECK: v_lshlrev_b32_e32 v3, 2, v4
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_1)
; CHECK: v_xor_b32_e32 v5, 64, v3
; CHECK: s_waitcnt vmcnt(0)
; CHECK: ds_bpermute_b32 v5, v5, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_dual_max_f32 v0, v0, v0 :: v_dual_max_f32 v5, v5, v5
; CHECK: v_max_f32_e32 v0, v0, v5
; CHECK: v_xor_b32_e32 v6, 32, v3
; CHECK: ds_bpermute_b32 v5, v6, v0
; CHECK: v_xor_b32_e32 v6, 16, v3
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_max_f32_e32 v5, v5, v5
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_max_f32_e32 v0, v0, v5
; CHECK: ds_bpermute_b32 v5, v6, v0
; CHECK: v_xor_b32_e32 v6, 8, v3
; CHECK: v_xor_b32_e32 v3, 4, v3
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_max_f32_e32 v5, v5, v5
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
; CHECK: v_max_f32_e32 v0, v0, v5
; CHECK: ds_bpermute_b32 v5, v6, v0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_max_f32_e32 v5, v5, v5
; CHECK: v_max_f32_e32 v0, v0, v5
; CHECK: ds_bpermute_b32 v3, v3, v0
; CHECK: v_cmpx_eq_u32_e32 0, v4
; CHECK: s_cbranch_execz .LBB0_2
; CHECK: v_lshrrev_b32_e32 v2, 27, v2
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_dual_max_f32 v3, v3, v3 :: v_dual_max_f32 v4, v0, v0
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_add_nc_u32_e32 v1, v1, v2
; CHECK: v_ashrrev_i32_e32 v1, 5, v1
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_ashrrev_i32_e32 v2, 31, v1
; CHECK: v_lshlrev_b64 v[0:1], 2, v[1:2]
; CHECK: v_max_f32_e32 v2, v4, v3
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_add_co_u32 v0, vcc_lo, s2, v0
; CHECK: v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
; CHECK: global_store_b32 v[0:1], v2, off
; CHECK: s_endpgm

define protected amdgpu_kernel void @wave_max(ptr addrspace(1) readonly captures(none) %_0, ptr addrspace(1) writeonly captures(none) %_1) #6 {
  %_3 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %_4 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %_5 = getelementptr i8, ptr addrspace(4) %_4, i64 12
  %_6 = load i16, ptr addrspace(4) %_5, align 4
  %_7 = zext i16 %_6 to i32
  %_8 = mul i32 %_3, %_7
  %_9 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %_10 = add i32 %_8, %_9
  %_11 = sext i32 %_10 to i64
  %_12 = getelementptr float, ptr addrspace(1) %_0, i64 %_11
  %_13 = load float, ptr addrspace(1) %_12, align 4
  %_14 = tail call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %_15 = shl i32 %_14, 2
  %_16 = xor i32 %_15, 64
  %_17 = bitcast float %_13 to i32
  %_18 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %_16, i32 %_17)
  %_19 = bitcast i32 %_18 to float
  %_20 = tail call contract float @llvm.maxnum.f32(float %_13, float %_19)
  %_21 = shl i32 %_14, 2
  %_22 = xor i32 %_21, 32
  %_23 = bitcast float %_20 to i32
  %_24 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %_22, i32 %_23)
  %_25 = bitcast i32 %_24 to float
  %_26 = tail call contract float @llvm.maxnum.f32(float %_20, float %_25)
  %_27 = shl i32 %_14, 2
  %_28 = xor i32 %_27, 16
  %_29 = bitcast float %_26 to i32
  %_30 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %_28, i32 %_29)
  %_31 = bitcast i32 %_30 to float
  %_32 = tail call contract float @llvm.maxnum.f32(float %_26, float %_31)
  %_33 = shl i32 %_14, 2
  %_34 = xor i32 %_33, 8
  %_35 = bitcast float %_32 to i32
  %_36 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %_34, i32 %_35)
  %_37 = bitcast i32 %_36 to float
  %_38 = tail call contract float @llvm.maxnum.f32(float %_32, float %_37)
  %_39 = shl i32 %_14, 2
  %_40 = xor i32 %_39, 4
  %_41 = bitcast float %_38 to i32
  %_42 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %_40, i32 %_41)
  %_43 = icmp eq i32 %_14, 0
  br i1 %_43, label %_44, label %_50
_44:
  %_45 = bitcast i32 %_42 to float
  %_46 = tail call contract float @llvm.maxnum.f32(float %_38, float %_45)
  %_47 = sdiv i32 %_10, 32
  %_48 = sext i32 %_47 to i64
  %_49 = getelementptr float, ptr addrspace(1) %_1, i64 %_48
  store float %_46, ptr addrspace(1) %_49, align 4
  br label %_50
_50:
  ret void
}

declare float @llvm.maxnum.f32(float, float) #7
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #13
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #13
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #13
declare i32 @llvm.amdgcn.mbcnt.lo(i32, i32) #15
declare i32 @llvm.amdgcn.ds.bpermute(i32, i32) #9
attributes #6 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx1100" "target-features"="+16-bit-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f32,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot10-insts,+dot12-insts,+dot5-insts,+dot7-insts,+dot8-insts,+dot9-insts,+dpp,+gfx10-3-insts,+gfx10-insts,+gfx11-insts,+gfx8-insts,+gfx9-insts,+lerp-inst,+qsad-insts,+sad-insts,+wavefrontsize32" "uniform-work-group-size"="true" }
attributes #7 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { convergent mustprogress nocallback nofree nounwind willreturn memory(none) }
attributes #13 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #15 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none) }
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
