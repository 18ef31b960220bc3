; RUN: ldsmith check %s --mcpu=rv770 --mtriple=r600-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_vs void @kcache_6987() {
  %v52 = insertelement <4 x float> zeroinitializer, float -0.0, i32 2
  call void @llvm.r600.store.swizzle(<4 x float> %v52, i32 0, i32 2)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
