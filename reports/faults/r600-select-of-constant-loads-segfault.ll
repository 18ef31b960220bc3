; DAG legalization segfaults on a `select` between two loads from a constant buffer.
; ldsmith check reports/faults/r600-select-of-constant-loads-segfault.ll --mcpu=rv770 --mtriple=r600-- -O1
; no public report found
; id: crash-7ee1c429
; impact: low

define amdgpu_ps void @kcache_160() {
  %v0 = load float, ptr addrspace(18) getelementptr (float, ptr addrspace(18) null, i32 5), align 4
  %v1 = load float, ptr addrspace(18) getelementptr (float, ptr addrspace(18) null, i32 7), align 4
  %v2 = load <4 x float>, ptr addrspace(19) getelementptr ([4096 x <4 x float>], ptr addrspace(19) null, i64 0, i32 34), align 16
  %v3 = extractelement <4 x float> %v2, i32 2
  %v4 = fcmp oeq float %v3, 0.0
  %v5 = select i1 %v4, float %v0, float %v1
  %v9 = insertelement <4 x float> zeroinitializer, float %v5, i32 1
  call void @llvm.r600.store.swizzle(<4 x float> %v9, i32 0, i32 0)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
