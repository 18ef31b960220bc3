; An export of the constant -0.0 becomes the swizzle for +0.0.
; ldsmith check reports/faults/r600-export-negative-zero.ll --mcpu=cypress --mtriple=r600-- -O2
; no public report found
; id: value-56b6347d
; impact: low

define amdgpu_ps void @kcache_785() {
  %v19 = insertelement <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>, float -0.0, i32 0
  call void @llvm.r600.store.swizzle(<4 x float> %v19, i32 0, i32 0)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
