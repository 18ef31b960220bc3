; crash in LLVM 22.1.8: segmentation fault in pass 'Unnamed pass: implement Pass::getPassName()'
; ldsmith check reports/llvm-22/findings/crash-09282d66.ll --mcpu=sumo --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, rv770, redwood, cayman

define amdgpu_vs void @kcache_1524() {
  %v23 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 124), align 4
  %v24 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 71), align 4
  %v25 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 68), align 4
  %v26 = fcmp oge float %v25, 0.0
  %v27 = select i1 %v26, float %v23, float %v24
  call void @llvm.r600.store.swizzle(<4 x float> zeroinitializer, i32 60, i32 1)
  %v40 = insertelement <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>, float %v27, i32 0
  %v41 = insertelement <4 x float> %v40, float zeroinitializer, i32 1
  %v42 = insertelement <4 x float> %v41, float 1.0, i32 2
  %v43 = insertelement <4 x float> %v42, float zeroinitializer, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v43, i32 0, i32 2)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
