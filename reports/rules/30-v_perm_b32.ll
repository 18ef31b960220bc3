; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: A right shift and 2 masks become a byte permute
; This does the same in 13 instructions, not 20:
;   s_load_b256 s[0:7], s[0:1], 0
;   s_waitcnt lgkmcnt(0)
;   s_sext_i32_i16 s4, s7
;   s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_mad_u64_u32 v[1:2], null, s15, s4, v[0:1]
;   v_mad_i64_i32 v[2:3], null, v1, 4, s[0:1]
;   v_mad_i64_i32 v[5:6], null, v1, 1, s[2:3]
;   global_load_b32 v0, v[2:3], off
;   s_waitcnt vmcnt(0)
;   v_and_b32_e32 v4, 0xff00ff, v0
;   v_perm_b32 v0, v0, v0, 0x3020c01
;   s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_pk_mul_lo_u16 v3, 0x130036, v4
;   v_mad_u16 v0.l, 0xb7, v0.l, v3.l
;   s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_add_nc_u16 v0.l, v0.l, v3.h
;   v_lshrrev_b32_e32 v0, 8, v0
;   global_store_b8 v[5:6], v0, off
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
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v4, null, s1, v4, vcc_lo
; CHECK: v_add_co_u32 v1, vcc_lo, s2, v1
; CHECK: v_add_co_ci_u32_e64 v2, null, s3, v2, vcc_lo
; CHECK: global_load_b32 v0, v[3:4], off
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b32_e32 v3, 8, v0
; CHECK: v_and_b16 v4.h, 0xff, v0.h
; CHECK: v_and_b16 v4.l, 0xff, v0.l
; CHECK: s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK: v_and_b16 v0.l, 0xff, v3.l
; CHECK: v_pk_mul_lo_u16 v3, 0x130036, v4
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_mad_u16 v0.l, 0xb7, v0.l, v3.l
; CHECK: v_add_nc_u16 v0.l, v0.l, v3.h
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_lshrrev_b16 v0.l, 8, v0.l
; CHECK: global_store_b8 v[1:2], v0, off
; CHECK: s_endpgm

define protected amdgpu_kernel void @luminance(ptr addrspace(1) readonly captures(none) %_1, ptr addrspace(1) writeonly captures(none) %_2) #0 {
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
  %_15 = getelementptr <4 x i8>, ptr addrspace(1) %_1, i64 %_14
  %_16 = load i8, ptr addrspace(1) %_15, align 4
  %_17 = getelementptr i8, ptr addrspace(1) %_15, i64 1
  %_18 = load i8, ptr addrspace(1) %_17, align 1
  %_19 = zext i8 %_18 to i16
  %_20 = mul i16 %_19, 183
  %_21 = getelementptr i8, ptr addrspace(1) %_15, i64 2
  %_22 = load i8, ptr addrspace(1) %_21, align 2
  %_23 = zext i8 %_22 to i16
  %_24 = zext i8 %_16 to i16
  %_25 = insertelement <2 x i16> poison, i16 %_24, i64 0
  %_26 = insertelement <2 x i16> %_25, i16 %_23, i64 1
  %_27 = mul <2 x i16> %_26, <i16 54, i16 19>
  %_28 = extractelement <2 x i16> %_27, i64 0
  %_29 = add i16 %_28, %_20
  %_30 = extractelement <2 x i16> %_27, i64 1
  %_31 = add i16 %_29, %_30
  %_32 = lshr i16 %_31, 8
  %_33 = trunc i16 %_32 to i8
  %_34 = getelementptr i8, ptr addrspace(1) %_2, i64 %_14
  store i8 %_33, ptr addrspace(1) %_34, align 1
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
