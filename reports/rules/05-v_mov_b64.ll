; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 2 moves become a 64-bit move
; This does the same in 16 instructions, not 20:
;   s_load_dwordx8 s[4:11], s[0:1], 0
;   s_waitcnt lgkmcnt(0)
;   s_sext_i32_i16 s0, s11
;   s_mul_i32 s2, s2, s0
;   v_add_u32_e32 v0, s2, v0
;   v_mov_b64_e32 v[2:3], s[4:5]
;   v_ashrrev_i32_e32 v1, 31, v0
;   v_lshl_add_u64 v[2:3], v[0:1], 2, v[2:3]
;   global_load_dword v4, v[2:3], off
;   v_mov_b64_e32 v[2:3], s[6:7]
;   v_lshl_add_u64 v[0:1], v[0:1], 1, v[2:3]
;   s_waitcnt vmcnt(0)
;   v_bfe_u32 v2, v4, 19, 5
;   v_lshlrev_b32_e32 v3, 16, v4
;   v_alignbit_b32 v2, v2, v3, 26
;   v_lshlrev_b32_e32 v3, 24, v4
;   v_alignbit_b32 v2, v2, v3, 27
;   global_store_short v[0:1], v2, off
;   s_endpgm

; CHECK: s_load_dwordx4 s[4:7], s[0:1], 0x0
; CHECK: s_load_dword s3, s[0:1], 0x1c
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mov_b32_e32 v2, s4
; CHECK: s_and_b32 s0, s3, 0xffff
; CHECK: s_mul_i32 s2, s2, s0
; CHECK: v_add_u32_e32 v0, s2, v0
; CHECK: v_mov_b32_e32 v3, s5
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_lshl_add_u64 v[2:3], v[0:1], 2, v[2:3]
; CHECK: global_load_dword v4, v[2:3], off
; CHECK: v_mov_b32_e32 v2, s6
; CHECK: v_mov_b32_e32 v3, s7
; CHECK: v_lshl_add_u64 v[0:1], v[0:1], 1, v[2:3]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: v_lshrrev_b32_e32 v5, 8, v4
; CHECK: v_lshrrev_b32_e32 v6, 5, v4
; CHECK: v_bfe_u32 v4, v4, 3, 5
; CHECK: v_and_b32_e32 v5, 0xf800, v5
; CHECK: v_and_b32_e32 v6, 0x7e0, v6
; CHECK: v_or3_b32 v4, v5, v6, v4
; CHECK: global_store_short v[0:1], v4, off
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
