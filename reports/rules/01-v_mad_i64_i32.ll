; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck %s

; FIXME: A signed index is extended, scaled and added to a pointer by one multiply-add
; This does the same in 8 instructions, not 13:
;   s_load_b256 s[0:7], s[0:1], 0
;   s_waitcnt lgkmcnt(0)
;   s_and_b32 s4, s7, 0xffff
;   s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
;   v_mad_u64_u32 v[1:2], null, s15, s4, v[0:1]
;   v_mad_i64_i32 v[2:3], null, v1, 4, s[0:1]
;   v_mad_i64_i32 v[4:5], null, v1, 4, s[2:3]
;   global_load_b32 v2, v[2:3], off
;   s_waitcnt vmcnt(0)
;   ds_swizzle_b32 v2, v2 offset:swizzle(SWAP,16)
;   s_waitcnt lgkmcnt(0)
;   global_store_b32 v[4:5], v2, off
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
; CHECK: v_lshlrev_b64 v[0:1], 2, v[1:2]
; CHECK: v_add_co_u32 v2, vcc_lo, s0, v0
; CHECK: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK: v_add_co_ci_u32_e64 v3, null, s1, v1, vcc_lo
; CHECK: v_add_co_u32 v0, vcc_lo, s2, v0
; CHECK: v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
; CHECK: global_load_b32 v2, v[2:3], off
; CHECK: s_waitcnt vmcnt(0)
; CHECK: ds_swizzle_b32 v2, v2 offset:swizzle(SWAP,16)
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_store_b32 v[0:1], v2, off
; CHECK: s_endpgm

define protected amdgpu_kernel void @swap_halves(ptr addrspace(1) readonly captures(none) %_0, ptr addrspace(1) writeonly captures(none) %_1) #6 {
  %_3 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %_4 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %_5 = getelementptr i8, ptr addrspace(4) %_4, i64 12
  %_6 = load i16, ptr addrspace(4) %_5, align 4
  %_7 = zext i16 %_6 to i32
  %_8 = mul i32 %_3, %_7
  %_9 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %_10 = add i32 %_8, %_9
  %_11 = sext i32 %_10 to i64
  %_12 = getelementptr i32, ptr addrspace(1) %_0, i64 %_11
  %_13 = load i32, ptr addrspace(1) %_12, align 4
  %_14 = tail call i32 @llvm.amdgcn.ds.swizzle(i32 %_13, i32 16415)
  %_15 = getelementptr i32, ptr addrspace(1) %_1, i64 %_11
  store i32 %_14, ptr addrspace(1) %_15, align 4
  ret void
}

declare i32 @llvm.amdgcn.ds.swizzle(i32, i32 immarg) #9
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #13
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #13
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #13
attributes #6 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx1100" "target-features"="+16-bit-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f32,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot10-insts,+dot12-insts,+dot5-insts,+dot7-insts,+dot8-insts,+dot9-insts,+dpp,+gfx10-3-insts,+gfx10-insts,+gfx11-insts,+gfx8-insts,+gfx9-insts,+lerp-inst,+qsad-insts,+sad-insts,+wavefrontsize32" "uniform-work-group-size"="true" }
attributes #9 = { convergent mustprogress nocallback nofree nounwind willreturn memory(none) }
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
