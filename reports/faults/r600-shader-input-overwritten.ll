; Register allocation copies one shader input over another that is still live, and the first is then read for both.
; ldsmith check reports/faults/r600-shader-input-overwritten.ll --mcpu=sumo --mtriple=r600-- -O0
; no public report found
; id: value-18331f48
; impact: low

define amdgpu_vs void @kcache_4738(<4 x float> inreg %reg0, <4 x float> inreg %reg1) {
  %v0 = extractelement <4 x float> %reg1, i32 0
  %v1 = extractelement <4 x float> %reg0, i32 0
  %v6 = fadd float %v1, %v0
  %v16 = insertelement <4 x float> zeroinitializer, float %v6, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v16, i32 60, i32 1)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
