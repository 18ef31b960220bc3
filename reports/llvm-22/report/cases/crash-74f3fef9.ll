; crash in LLVM 22.1.8: Cannot select: v4f32 = insert_subvector Constant:i32<0> in pass 'Unnamed pass: implement Pass::getPassName()'
; ldsmith check cases/crash-74f3fef9.ll --mcpu=rv770 --mtriple=r600-- -O2
; also fails with -O3, redwood, cayman; proved with -O0, -O1

define amdgpu_ps void @r600-dot4_4151(<4 x float> inreg %reg0) {
  %v9 = load float, ptr addrspace(13) getelementptr (float, ptr addrspace(13) null, i32 16380), align 4
  %v13 = extractelement <4 x float> %reg0, i32 3
  %v14 = insertelement <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>, float %v9, i32 0
  %v15 = insertelement <4 x float> %v14, float zeroinitializer, i32 1
  %v16 = insertelement <4 x float> %v15, float zeroinitializer, i32 2
  %v17 = insertelement <4 x float> %v16, float %v13, i32 3
  %v18 = call float @llvm.r600.dot4(<4 x float> zeroinitializer, <4 x float> %v17)
  %v32 = insertelement <4 x float> zeroinitializer, float %v18, i32 1
  %v33 = insertelement <4 x float> %v32, float zeroinitializer, i32 2
  %v34 = insertelement <4 x float> %v33, float zeroinitializer, i32 3
  %v35 = call float @llvm.r600.dot4(<4 x float> %reg0, <4 x float> %v34)
  %v36 = fsub float %v35, -1.0
  %v46 = load float, ptr addrspace(13) getelementptr (float, ptr addrspace(13) null, i32 16381), align 4
  %v50 = insertelement <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>, float %v46, i32 0
  %v51 = insertelement <4 x float> %v50, float zeroinitializer, i32 1
  %v52 = insertelement <4 x float> %v51, float %v36, i32 2
  %v53 = insertelement <4 x float> %v52, float 0.0, i32 3
  %v55 = call float @llvm.r600.dot4(<4 x float> %v53, <4 x float> zeroinitializer)
  %v73 = insertelement <4 x float> zeroinitializer, float %v55, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v73, i32 0, i32 0)
  ret void
}

declare float @llvm.r600.dot4(<4 x float>, <4 x float>)
declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
