; miscompile (value) in LLVM 22.1.8: it exports a wrong value
; ldsmith check reports/llvm-22/findings/value-a0fb1812.ll --mcpu=r630 --mtriple=r600-- -O0
; also fails with rv770, redwood, cayman; proved with -O1, -O2, -O3

define amdgpu_vs void @r600-dot4_10166(<4 x float> inreg %reg0, <4 x float> inreg %reg1) {
  %v42 = shufflevector <4 x float> %reg1, <4 x float> %reg0, <4 x i32> <i32 7, i32 2, i32 7, i32 1>
  call void @llvm.r600.store.swizzle(<4 x float> %v42, i32 60, i32 1)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
