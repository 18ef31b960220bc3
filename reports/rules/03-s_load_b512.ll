; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 3 scalar loads become a scalar load
; This does the same in 11 instructions, not 12:
;   s_load_dwordx8 s[4:11], s[0:1], 0
;   s_waitcnt lgkmcnt(0)
;   s_and_b32 s0, s11, 0xffff
;   s_mul_i32 s2, s2, s0
;   v_add_u32_e32 v0, s2, v0
;   v_ashrrev_i32_e32 v1, 31, v0
;   v_lshlrev_b64 v[0:1], 2, v[0:1]
;   v_lshl_add_u64 v[2:3], s[4:5], 0, v[0:1]
;   global_load_dword v2, v[2:3], off
;   v_lshl_add_u64 v[0:1], s[6:7], 0, v[0:1]
;   s_waitcnt vmcnt(0)
;   ds_swizzle_b32 v2, v2 offset:swizzle(SWAP,16)
;   s_waitcnt lgkmcnt(0)
;   global_store_dword v[0:1], v2, off
;   s_endpgm

; CHECK: s_load_dword s3, s[0:1], 0x1c
; CHECK: s_load_dwordx4 s[4:7], s[0:1], 0x0
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_and_b32 s0, s3, 0xffff
; CHECK: s_mul_i32 s2, s2, s0
; CHECK: v_add_u32_e32 v0, s2, v0
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_lshlrev_b64 v[0:1], 2, v[0:1]
; CHECK: v_lshl_add_u64 v[2:3], s[4:5], 0, v[0:1]
; CHECK: global_load_dword v2, v[2:3], off
; CHECK: v_lshl_add_u64 v[0:1], s[6:7], 0, v[0:1]
; CHECK: s_waitcnt vmcnt(0)
; CHECK: ds_swizzle_b32 v2, v2 offset:swizzle(SWAP,16)
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_store_dword v[0:1], v2, off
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
attributes #6 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx942" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-ds-pk-add-16-insts,+atomic-fadd-rtn-insts,+atomic-flat-pk-add-16-insts,+atomic-fmin-fmax-global-f64,+atomic-global-pk-add-bf16-inst,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+fp8-conversion-insts,+fp8-insts,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gfx940-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64,+xf32-insts" "uniform-work-group-size"="true" }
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
