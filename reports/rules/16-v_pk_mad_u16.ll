; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: A left shift and 2 sums become a multiply-add
; This does the same in 23 instructions, not 40:
;   s_load_b512 s[16:31], s[0:1], 0
;   s_waitcnt lgkmcnt(0)
;   s_sext_i32_i16 s2, s25
;   s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_mad_u64_u32 v[1:2], null, s15, s2, v[0:1]
;   v_mad_u64_u32 v[2:3], null, v1, 4, s[16:17]
;   v_mad_u64_u32 v[4:5], null, v1, 4, s[18:19]
;   global_load_b32 v2, v[2:3], off
;   global_load_b32 v5, v[4:5], off
;   s_waitcnt vmcnt(1)
;   v_lshrrev_b32_e32 v6, 24, v2
;   s_waitcnt vmcnt(0)
;   v_lshrrev_b32_e32 v7, 24, v5
;   v_perm_b32 v0, v2, v2, 0xc010c02
;   v_perm_b32 v3, v2, v5, 0xc040c01
;   v_and_b32_e32 v2, 0xff00ff, v5
;   s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
;   v_add_nc_u16 v0.h, v0.h, v3.l
;   v_add_nc_u16 v3.l, v6.l, v7.l
;   v_add_nc_u16 v3.h, v3.h, v2.l
;   s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_add_nc_u16 v0.l, v0.l, v2.h
;   v_pk_mad_u16 v0, 0x800001, v0, 0x800001
;   s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_pk_mad_u16 v2, 0x10080, v3, 0x10080
;   v_lshrrev_b16 v2.h, 1, v2.h
;   s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_lshrrev_b16 v0.l, 1, v0.l
;   v_perm_b32 v2, v2, v0, 0x5000306
;   v_mad_u64_u32 v[3:4], null, v1, 4, s[20:21]
;   global_store_b32 v[3:4], v2, off
;   s_endpgm

; CHECK: s_clause 0x2
; CHECK: s_load_b32 s2, s[0:1], 0x24
; CHECK: s_load_b128 s[4:7], s[0:1], 0x0
; CHECK: s_load_b64 s[0:1], s[0:1], 0x10
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s2, s2, 0xffff
; CHECK: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_mad_u64_u32 v[1:2], null, s15, s2, v[0:1]
; CHECK: v_mov_b32_e32 v2, 0
; CHECK: v_lshlrev_b64 v[3:4], 2, v[1:2]
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK: v_add_co_u32 v0, vcc_lo, s4, v3
; CHECK: v_add_co_ci_u32_e64 v1, null, s5, v4, vcc_lo
; CHECK: v_add_co_u32 v5, vcc_lo, s6, v3
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v6, null, s7, v4, vcc_lo
; CHECK: global_load_b32 v2, v[0:1], off
; CHECK: global_load_b32 v5, v[5:6], off
; CHECK: s_waitcnt vmcnt(1)
; CHECK: v_lshrrev_b32_e32 v6, 24, v2
; CHECK: v_lshrrev_b16 v0.h, 8, v2.l
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b16 v1.l, 8, v5.l
; CHECK: v_lshrrev_b32_e32 v7, 24, v5
; CHECK: v_and_b16 v0.l, 0xff, v2.h
; CHECK: v_and_b16 v1.h, 0xff, v2.l
; CHECK: v_and_b16 v2.l, 0xff, v5.l
; CHECK: v_and_b16 v2.h, 0xff, v5.h
; CHECK: v_add_nc_u16 v0.h, v0.h, v1.l
; CHECK: v_add_nc_u16 v1.l, v6.l, v7.l
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_add_nc_u16 v1.h, v1.h, v2.l
; CHECK: v_add_nc_u16 v0.l, v0.l, v2.h
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_lshlrev_b16 v0.h, 7, v0.h
; CHECK: v_lshlrev_b16 v1.l, 7, v1.l
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_add_nc_u16 v1.h, v1.h, 1
; CHECK: v_add_nc_u16 v0.l, v0.l, 1
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_add_nc_u16 v0.h, 0x80, v0.h
; CHECK: v_add_nc_u16 v1.l, 0x80, v1.l
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_lshrrev_b16 v1.h, 1, v1.h
; CHECK: v_lshrrev_b16 v0.l, 1, v0.l
; CHECK: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
; CHECK: v_and_b16 v0.h, 0xff00, v0.h
; CHECK: v_and_b16 v1.l, 0xff00, v1.l
; CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK: v_or_b16 v2.l, v1.h, v0.h
; CHECK: v_or_b16 v2.h, v0.l, v1.l
; CHECK: v_add_co_u32 v0, vcc_lo, s0, v3
; CHECK: s_delay_alu instid0(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v1, null, s1, v4, vcc_lo
; CHECK: global_store_b32 v[0:1], v2, off
; CHECK: s_endpgm

define protected amdgpu_kernel void @blend(ptr addrspace(1) readonly captures(none) %_1, ptr addrspace(1) readonly captures(none) %_2, ptr addrspace(1) writeonly captures(none) %_3) #0 {
_14:
  %_5 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %_6 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %_7 = getelementptr i8, ptr addrspace(4) %_6, i64 12
  %_8 = load i16, ptr addrspace(4) %_7, align 4
  %_9 = zext i16 %_8 to i32
  %_10 = mul i32 %_5, %_9
  %_11 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %_12 = add i32 %_10, %_11
  %_15 = zext i32 %_12 to i64
  %_16 = getelementptr <4 x i8>, ptr addrspace(1) %_1, i64 %_15
  %_17 = load <4 x i8>, ptr addrspace(1) %_16, align 4
  %_18 = getelementptr <4 x i8>, ptr addrspace(1) %_2, i64 %_15
  %_19 = load <4 x i8>, ptr addrspace(1) %_18, align 4
  %_20 = zext <4 x i8> %_17 to <4 x i16>
  %_21 = zext <4 x i8> %_19 to <4 x i16>
  %_22 = add <4 x i16> %_20, splat (i16 1)
  %_23 = add <4 x i16> %_22, %_21
  %_24 = lshr <4 x i16> %_23, splat (i16 1)
  %_25 = trunc <4 x i16> %_24 to <4 x i8>
  %_26 = getelementptr <4 x i8>, ptr addrspace(1) %_3, i64 %_15
  store <4 x i8> %_25, ptr addrspace(1) %_26, align 4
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
