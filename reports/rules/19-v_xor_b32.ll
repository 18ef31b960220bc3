; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; FIXME: 5 instructions become an xor
; This does the same in 53 instructions, not 71:
;   s_load_dwordx8 s[12:19], s[0:1], 0
;   v_bfe_u32 v1, v0, 5, 3
;   v_and_b32_e32 v2, 31, v0
;   v_lshl_add_u32 v3, s2, 5, v1
;   s_waitcnt lgkmcnt(0)
;   v_mad_u64_u32 v[4:5], s[0:1], v3, s12, v[2:3]
;   s_lshl_b32 s8, s12, 3
;   v_mad_i64_i32 v[6:7], s[0:1], v4, 4, s[14:15]
;   v_add_u32_e32 v4, s8, v4
;   v_mad_i64_i32 v[8:9], s[0:1], v4, 4, s[14:15]
;   v_add_u32_e32 v4, s8, v4
;   v_mad_i64_i32 v[10:11], s[0:1], v4, 4, s[14:15]
;   v_add_u32_e32 v4, s8, v4
;   v_mad_i64_i32 v[4:5], s[0:1], v4, 4, s[14:15]
;   global_load_dword v16, v[6:7], off
;   global_load_dword v17, v[8:9], off
;   global_load_dword v18, v[10:11], off
;   global_load_dword v19, v[4:5], off
;   v_xor_b32_e32 v3, v1, v2
;   v_lshlrev_b32_e32 v8, 7, v2
;   v_lshl_add_u32 v0, s2, 5, v2
;   v_lshlrev_b32_e32 v4, 7, v1
;   v_lshlrev_b32_e32 v3, 2, v3
;   v_xor_b32_e32 v5, 32, v3
;   v_xor_b32_e32 v6, 0x60, v5
;   v_or_b32_e32 v9, v4, v3
;   v_or_b32_e32 v10, v8, v3
;   v_or_b32_e32 v11, v4, v5
;   v_or_b32_e32 v14, v8, v5
;   v_or_b32_e32 v15, v8, v6
;   v_xor_b32_e32 v8, 32, v15
;   v_or_b32_e32 v12, v4, v6
;   v_xor_b32_e32 v13, 0xc20, v12
;   v_mad_u64_u32 v[2:3], s[0:1], v1, s12, v[0:1]
;   v_add_u32_e32 v4, s8, v2
;   v_lshl_add_u32 v0, s12, 4, v4
;   v_add_u32_e32 v6, s8, v4
;   v_mad_i64_i32 v[2:3], s[0:1], v2, 4, s[16:17]
;   v_mad_i64_i32 v[0:1], s[0:1], v0, 4, s[16:17]
;   v_mad_i64_i32 v[4:5], s[0:1], v4, 4, s[16:17]
;   v_mad_i64_i32 v[6:7], s[0:1], v6, 4, s[16:17]
;   s_waitcnt vmcnt(3)
;   ds_write_b32 v9, v16
;   s_waitcnt vmcnt(2)
;   ds_write_b32 v11, v17 offset:1024
;   s_waitcnt vmcnt(1)
;   ds_write_b32 v12, v18 offset:2048
;   s_waitcnt vmcnt(0)
;   ds_write_b32 v13, v19
;   s_waitcnt lgkmcnt(0)
;   s_barrier
;   ds_read_b32 v9, v10
;   ds_read_b32 v10, v14
;   ds_read_b32 v11, v15
;   ds_read_b32 v8, v8
;   s_waitcnt lgkmcnt(3)
;   global_store_dword v[2:3], v9, off
;   s_waitcnt lgkmcnt(2)
;   global_store_dword v[4:5], v10, off
;   s_waitcnt lgkmcnt(1)
;   global_store_dword v[6:7], v11, off
;   s_waitcnt lgkmcnt(0)
;   global_store_dword v[0:1], v8, off
;   s_endpgm

; CHECK: s_load_dword s3, s[0:1], 0x0
; CHECK: s_load_dwordx4 s[4:7], s[0:1], 0x8
; CHECK: v_bfe_u32 v1, v0, 5, 3
; CHECK: s_lshl_b32 s2, s2, 5
; CHECK: v_and_b32_e32 v2, 31, v0
; CHECK: v_or_b32_e32 v3, s2, v1
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: v_mad_u64_u32 v[4:5], s[0:1], v3, s3, v[2:3]
; CHECK: v_ashrrev_i32_e32 v5, 31, v4
; CHECK: s_lshl_b32 s8, s3, 3
; CHECK: v_lshl_add_u64 v[6:7], v[4:5], 2, s[4:5]
; CHECK: v_add_u32_e32 v4, s8, v4
; CHECK: v_ashrrev_i32_e32 v5, 31, v4
; CHECK: v_lshl_add_u64 v[8:9], v[4:5], 2, s[4:5]
; CHECK: v_add_u32_e32 v4, s8, v4
; CHECK: v_ashrrev_i32_e32 v5, 31, v4
; CHECK: v_lshl_add_u64 v[10:11], v[4:5], 2, s[4:5]
; CHECK: v_add_u32_e32 v4, s8, v4
; CHECK: v_ashrrev_i32_e32 v5, 31, v4
; CHECK: v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]
; CHECK: global_load_dword v16, v[6:7], off
; CHECK: global_load_dword v17, v[8:9], off
; CHECK: global_load_dword v18, v[10:11], off
; CHECK: global_load_dword v19, v[4:5], off
; CHECK: v_lshrrev_b32_e32 v0, 5, v0
; CHECK: v_or_b32_e32 v5, 8, v1
; CHECK: v_or_b32_e32 v6, 16, v1
; CHECK: v_or_b32_e32 v7, 24, v0
; CHECK: v_xor_b32_e32 v3, v1, v2
; CHECK: v_lshlrev_b32_e32 v8, 7, v2
; CHECK: v_or_b32_e32 v0, s2, v2
; CHECK: v_xor_b32_e32 v5, v5, v2
; CHECK: v_xor_b32_e32 v6, v6, v2
; CHECK: v_xor_b32_e32 v2, v7, v2
; CHECK: v_lshlrev_b32_e32 v4, 7, v1
; CHECK: v_lshlrev_b32_e32 v3, 2, v3
; CHECK: v_lshlrev_b32_e32 v5, 2, v5
; CHECK: v_lshlrev_b32_e32 v6, 2, v6
; CHECK: v_lshlrev_b32_e32 v2, 2, v2
; CHECK: v_or_b32_e32 v9, v4, v3
; CHECK: v_or_b32_e32 v10, v8, v3
; CHECK: v_or_b32_e32 v11, v4, v5
; CHECK: v_or_b32_e32 v14, v8, v5
; CHECK: v_or_b32_e32 v15, v8, v6
; CHECK: v_or_b32_e32 v8, v8, v2
; CHECK: v_or_b32_e32 v12, v4, v6
; CHECK: v_lshl_or_b32 v13, v7, 7, v2
; CHECK: v_mad_u64_u32 v[2:3], s[0:1], v1, s3, v[0:1]
; CHECK: v_add_u32_e32 v4, s8, v2
; CHECK: v_mad_u64_u32 v[0:1], s[0:1], v7, s3, v[0:1]
; CHECK: v_ashrrev_i32_e32 v3, 31, v2
; CHECK: v_add_u32_e32 v6, s8, v4
; CHECK: v_ashrrev_i32_e32 v1, 31, v0
; CHECK: v_lshl_add_u64 v[2:3], v[2:3], 2, s[6:7]
; CHECK: v_ashrrev_i32_e32 v5, 31, v4
; CHECK: v_ashrrev_i32_e32 v7, 31, v6
; CHECK: v_lshl_add_u64 v[0:1], v[0:1], 2, s[6:7]
; CHECK: v_lshl_add_u64 v[4:5], v[4:5], 2, s[6:7]
; CHECK: v_lshl_add_u64 v[6:7], v[6:7], 2, s[6:7]
; CHECK: s_waitcnt vmcnt(3)
; CHECK: ds_write_b32 v9, v16
; CHECK: s_waitcnt vmcnt(2)
; CHECK: ds_write_b32 v11, v17 offset:1024
; CHECK: s_waitcnt vmcnt(1)
; CHECK: ds_write_b32 v12, v18 offset:2048
; CHECK: s_waitcnt vmcnt(0)
; CHECK: ds_write_b32 v13, v19
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_barrier
; CHECK: ds_read_b32 v9, v10
; CHECK: ds_read_b32 v10, v14
; CHECK: ds_read_b32 v11, v15
; CHECK: ds_read_b32 v8, v8
; CHECK: s_waitcnt lgkmcnt(3)
; CHECK: global_store_dword v[2:3], v9, off
; CHECK: s_waitcnt lgkmcnt(2)
; CHECK: global_store_dword v[4:5], v10, off
; CHECK: s_waitcnt lgkmcnt(1)
; CHECK: global_store_dword v[6:7], v11, off
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_store_dword v[0:1], v8, off
; CHECK: s_endpgm

@_ZZ13swizzled_tileE4tile = internal unnamed_addr addrspace(3) global [1024 x float] undef, align 16
define protected amdgpu_kernel void @swizzled_tile(i32 noundef %0, ptr addrspace(1) noundef readonly captures(none) %1, ptr addrspace(1) noundef writeonly captures(none) %2) local_unnamed_addr #3 {
  %4 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %5 = and i32 %4, 31
  %6 = lshr i32 %4, 5
  %7 = and i32 %6, 7
  %8 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %9 = shl nsw i32 %8, 5
  %10 = or disjoint i32 %9, %7
  %11 = mul nsw i32 %10, %0
  %12 = add nsw i32 %11, %5
  %13 = sext i32 %12 to i64
  %14 = getelementptr inbounds float, ptr addrspace(1) %1, i64 %13
  %15 = load float, ptr addrspace(1) %14, align 4, !tbaa !11
  %16 = xor i32 %7, %5
  %17 = shl nuw nsw i32 %7, 7
  %18 = getelementptr inbounds nuw i8, ptr addrspace(3) @_ZZ13swizzled_tileE4tile, i32 %17
  %19 = getelementptr inbounds nuw float, ptr addrspace(3) %18, i32 %16
  store float %15, ptr addrspace(3) %19, align 4, !tbaa !11
  %20 = or disjoint i32 %10, 8
  %21 = mul nsw i32 %20, %0
  %22 = add nsw i32 %21, %5
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds float, ptr addrspace(1) %1, i64 %23
  %25 = load float, ptr addrspace(1) %24, align 4, !tbaa !11
  %26 = or disjoint i32 %7, 8
  %27 = xor i32 %26, %5
  %28 = shl nuw nsw i32 %26, 7
  %29 = getelementptr inbounds nuw i8, ptr addrspace(3) @_ZZ13swizzled_tileE4tile, i32 %28
  %30 = getelementptr inbounds nuw float, ptr addrspace(3) %29, i32 %27
  store float %25, ptr addrspace(3) %30, align 4, !tbaa !11
  %31 = or disjoint i32 %10, 16
  %32 = mul nsw i32 %31, %0
  %33 = add nsw i32 %32, %5
  %34 = sext i32 %33 to i64
  %35 = getelementptr inbounds float, ptr addrspace(1) %1, i64 %34
  %36 = load float, ptr addrspace(1) %35, align 4, !tbaa !11
  %37 = or disjoint i32 %7, 16
  %38 = xor i32 %37, %5
  %39 = shl nuw nsw i32 %37, 7
  %40 = getelementptr inbounds nuw i8, ptr addrspace(3) @_ZZ13swizzled_tileE4tile, i32 %39
  %41 = getelementptr inbounds nuw float, ptr addrspace(3) %40, i32 %38
  store float %36, ptr addrspace(3) %41, align 4, !tbaa !11
  %42 = or disjoint i32 %10, 24
  %43 = mul nsw i32 %42, %0
  %44 = add nsw i32 %43, %5
  %45 = sext i32 %44 to i64
  %46 = getelementptr inbounds float, ptr addrspace(1) %1, i64 %45
  %47 = load float, ptr addrspace(1) %46, align 4, !tbaa !11
  %48 = or i32 %6, 24
  %49 = xor i32 %48, %5
  %50 = shl nuw nsw i32 %48, 7
  %51 = getelementptr inbounds nuw i8, ptr addrspace(3) @_ZZ13swizzled_tileE4tile, i32 %50
  %52 = getelementptr inbounds nuw float, ptr addrspace(3) %51, i32 %49
  store float %47, ptr addrspace(3) %52, align 4, !tbaa !11
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %53 = shl nuw nsw i32 %5, 7
  %54 = getelementptr inbounds nuw i8, ptr addrspace(3) @_ZZ13swizzled_tileE4tile, i32 %53
  %55 = or disjoint i32 %5, %9
  %56 = getelementptr inbounds nuw float, ptr addrspace(3) %54, i32 %16
  %57 = load float, ptr addrspace(3) %56, align 4, !tbaa !11
  %58 = mul nsw i32 %7, %0
  %59 = add i32 %55, %58
  %60 = sext i32 %59 to i64
  %61 = getelementptr inbounds float, ptr addrspace(1) %2, i64 %60
  store float %57, ptr addrspace(1) %61, align 4, !tbaa !11
  %62 = getelementptr inbounds nuw float, ptr addrspace(3) %54, i32 %27
  %63 = load float, ptr addrspace(3) %62, align 4, !tbaa !11
  %64 = mul nsw i32 %26, %0
  %65 = add i32 %55, %64
  %66 = sext i32 %65 to i64
  %67 = getelementptr inbounds float, ptr addrspace(1) %2, i64 %66
  store float %63, ptr addrspace(1) %67, align 4, !tbaa !11
  %68 = getelementptr inbounds nuw float, ptr addrspace(3) %54, i32 %38
  %69 = load float, ptr addrspace(3) %68, align 4, !tbaa !11
  %70 = mul nsw i32 %37, %0
  %71 = add i32 %55, %70
  %72 = sext i32 %71 to i64
  %73 = getelementptr inbounds float, ptr addrspace(1) %2, i64 %72
  store float %69, ptr addrspace(1) %73, align 4, !tbaa !11
  %74 = getelementptr inbounds nuw float, ptr addrspace(3) %54, i32 %49
  %75 = load float, ptr addrspace(3) %74, align 4, !tbaa !11
  %76 = mul nsw i32 %48, %0
  %77 = add i32 %55, %76
  %78 = sext i32 %77 to i64
  %79 = getelementptr inbounds float, ptr addrspace(1) %2, i64 %78
  store float %75, ptr addrspace(1) %79, align 4, !tbaa !11
  ret void
}

declare noundef i32 @llvm.amdgcn.workgroup.id.x() #4

declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #4

declare void @llvm.amdgcn.s.barrier() #5

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx942" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-ds-pk-add-16-insts,+atomic-fadd-rtn-insts,+atomic-flat-pk-add-16-insts,+atomic-fmin-fmax-global-f64,+atomic-global-pk-add-bf16-inst,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+fp8-conversion-insts,+fp8-insts,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gfx940-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64,+xf32-insts" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx942" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-ds-pk-add-16-insts,+atomic-fadd-rtn-insts,+atomic-flat-pk-add-16-insts,+atomic-fmin-fmax-global-f64,+atomic-global-pk-add-bf16-inst,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+fp8-conversion-insts,+fp8-insts,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gfx940-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64,+xf32-insts" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx942" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-ds-pk-add-16-insts,+atomic-fadd-rtn-insts,+atomic-flat-pk-add-16-insts,+atomic-fmin-fmax-global-f64,+atomic-global-pk-add-bf16-inst,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+fp8-conversion-insts,+fp8-insts,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gfx940-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64,+xf32-insts" "uniform-work-group-size"="true" }
attributes #3 = { convergent mustprogress nofree norecurse nounwind willreturn "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx942" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-ds-pk-add-16-insts,+atomic-fadd-rtn-insts,+atomic-flat-pk-add-16-insts,+atomic-fmin-fmax-global-f64,+atomic-global-pk-add-bf16-inst,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+fp8-conversion-insts,+fp8-insts,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gfx940-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64,+xf32-insts" "uniform-work-group-size"="true" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { convergent mustprogress nocallback nofree nounwind willreturn }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
!9 = !{i16 1, i16 1025}
!10 = !{}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !7, i64 0}
!13 = !{!14, !14, i64 0}
!14 = !{!"_Float16", !7, i64 0}
!15 = !{!7, !7, i64 0}
!16 = !{!17, !17, i64 0}
!17 = !{!"short", !7, i64 0}
