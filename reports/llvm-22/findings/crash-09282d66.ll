; crash in LLVM 22.1.8: segmentation fault in pass 'Unnamed pass: implement Pass::getPassName()'
; ldsmith check reports/llvm-22/findings/crash-09282d66.ll --mcpu=turks --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, rv770, redwood, cayman

define amdgpu_vs void @kcache_251() {
  %v32 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 9), align 4
  %v33 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 1), align 4
  %v34 = load <4 x float>, ptr addrspace(8) getelementptr ([4096 x <4 x float>], ptr addrspace(8) null, i64 0, i32 1), align 16
  %v35 = extractelement <4 x float> %v34, i32 1
  %v36 = fcmp oeq float %v35, 0.0
  %v37 = select i1 %v36, float %v32, float %v33
  call void @llvm.r600.store.swizzle(<4 x float> zeroinitializer, i32 60, i32 1)
  %v62 = insertelement <4 x float> zeroinitializer, float %v37, i32 2
  %v63 = insertelement <4 x float> %v62, float zeroinitializer, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v63, i32 0, i32 2)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
