; An operand -0.0 is folded into the register for +0.0.
; ldsmith check reports/faults/r600-negative-zero-operand.ll --mcpu=rv670 --mtriple=r600-- -O2
; no public report found
; id: value-e61504fc
; impact: low

define amdgpu_ps void @f(<4 x float> inreg %in) {
  %x = extractelement <4 x float> %in, i32 0
  %positive = fcmp ogt float %x, 0.0
  %r = select i1 %positive, float -0.0, float 255.0
  %v = insertelement <4 x float> zeroinitializer, float %r, i32 0
  call void @llvm.r600.store.swizzle(<4 x float> %v, i32 0, i32 0)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
