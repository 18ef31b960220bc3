; miscompile (value) in LLVM 22.1.8: it exports a wrong value
; ldsmith check reports/llvm-22/findings/value-a0fb1812.ll --mcpu=cedar --mtriple=r600-- -O0
; also fails with rv770, redwood, cayman; proved with -O1, -O2, -O3

define amdgpu_vs void @kcache_10162(<4 x float> inreg %reg0, <4 x float> inreg %reg1) {
  %v17 = extractelement <4 x float> %reg0, i32 2
  %v39 = insertelement <4 x float> %reg1, float %v17, i32 2
  %v40 = insertelement <4 x float> %v39, float %v17, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v40, i32 0, i32 2)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
