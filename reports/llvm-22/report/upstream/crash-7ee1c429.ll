; RUN: llc -mcpu=redwood -mtriple=r600-- -O2 < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_ps void @kcache_2779() {
  %v33 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 142), align 4
  %v34 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 130), align 4
  %v35 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 123), align 4
  %v36 = fcmp oge float %v35, 0.0
  %v37 = select i1 %v36, float %v33, float %v34
  %v38 = insertelement <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>, float %v37, i32 0
  %v39 = insertelement <4 x float> %v38, float zeroinitializer, i32 1
  %v40 = insertelement <4 x float> %v39, float zeroinitializer, i32 2
  %v41 = insertelement <4 x float> %v40, float zeroinitializer, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v41, i32 0, i32 0)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
