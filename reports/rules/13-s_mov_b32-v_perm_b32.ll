; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 7 instructions become a scalar move and a byte permute
; This does the same in 11 instructions, not 18:
;   s_load_dwordx8 s[4:11], s[0:1], 0
;   s_waitcnt lgkmcnt(0)
;   s_sext_i32_i16 s0, s11
;   s_mul_i32 s2, s2, s0
;   v_add_u32_e32 v0, s2, v0
;   v_mad_u64_u32 v[0:1], s[0:1], v0, 4, 0
;   v_lshl_add_u64 v[2:3], s[4:5], 0, v[0:1]
;   global_load_dword v2, v[2:3], off
;   v_lshl_add_u64 v[0:1], s[6:7], 0, v[0:1]
;   s_mov_b32 s0, 0xd000102
;   s_waitcnt vmcnt(0)
;   v_perm_b32 v2, v2, v2, s0
;   global_store_dword v[0:1], v2, off
;   s_endpgm

; CHECK: s_load_dword s3, s[0:1], 0x1c
; CHECK: s_load_dwordx4 s[4:7], s[0:1], 0x0
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: s_movk_i32 s1, 0xff
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s0, s3, 0xffff
; CHECK: s_mul_i32 s2, s2, s0
; CHECK: v_add_u32_e32 v0, s2, v0
; CHECK: v_lshlrev_b64 v[0:1], 2, v[0:1]
; CHECK: v_lshl_add_u64 v[2:3], s[4:5], 0, v[0:1]
; CHECK: global_load_dword v2, v[2:3], off
; CHECK: s_movk_i32 s0, 0xff00
; CHECK: v_lshl_add_u64 v[0:1], s[6:7], 0, v[0:1]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_and_b32_e32 v3, 0xffffff00, v2
; CHECK: v_and_b32_sdwa v4, v2, s1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; CHECK: v_or_b32_e32 v3, v4, v3
; CHECK: v_or_b32_sdwa v2, v2, s0 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
; CHECK: s_nop 0
; CHECK: v_or_b32_sdwa v2, v3, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; CHECK: global_store_dword v[0:1], v2, off
; CHECK: s_endpgm

define protected amdgpu_kernel void @swap_channels(ptr addrspace(1) readonly captures(none) %_1, ptr addrspace(1) writeonly captures(none) %_2) #0 {
_13:
  %_4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %_5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %_6 = getelementptr i8, ptr addrspace(4) %_5, i64 12
  %_7 = load i16, ptr addrspace(4) %_6, align 4
  %_8 = zext i16 %_7 to i32
  %_9 = mul i32 %_4, %_8
  %_10 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %_11 = add i32 %_9, %_10
  %_14 = zext i32 %_11 to i64
  %_15 = getelementptr <4 x i8>, ptr addrspace(1) %_2, i64 %_14
  %_16 = getelementptr <4 x i8>, ptr addrspace(1) %_1, i64 %_14
  %_17 = load <4 x i8>, ptr addrspace(1) %_16, align 4
  %_18 = shufflevector <4 x i8> <i8 poison, i8 poison, i8 poison, i8 -1>, <4 x i8> %_17, <4 x i32> <i32 6, i32 5, i32 4, i32 3>
  store <4 x i8> %_18, ptr addrspace(1) %_15, align 4
  ret void
}

declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #4
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #4
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #4
attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx942" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-ds-pk-add-16-insts,+atomic-fadd-rtn-insts,+atomic-flat-pk-add-16-insts,+atomic-fmin-fmax-global-f64,+atomic-global-pk-add-bf16-inst,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+fp8-conversion-insts,+fp8-insts,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gfx940-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64,+xf32-insts" "uniform-work-group-size"="true" }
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
