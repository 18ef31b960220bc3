; RUN: llc -mcpu=redwood -mtriple=r600-- -O2 < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @lds_2747(i32 %arg0, ptr addrspace(3) %ptr1, i32 %arg4, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4, <2 x i8> %arg1, ptr addrspace(3) %ptr6) {
  %p1 = getelementptr [2 x i8], ptr addrspace(3) %ptr1, i32 %arg0
  %p2 = getelementptr i8, ptr addrspace(3) %p1, i32 504
  %v3 = load <2 x i8>, ptr addrspace(3) %p2, align 2
  %p10 = getelementptr i8, ptr addrspace(3) %p1, i32 136
  %v11 = load <2 x i8>, ptr addrspace(3) %p10, align 2
  %v17 = load <2 x i8>, ptr addrspace(3) %ptr6, align 2
  %v20 = sub <2 x i8> %v11, %v17
  %v22 = and i32 %arg4, 1
  %v23 = extractelement <2 x i8> %arg1, i32 %v22
  store <2 x i8> %v3, ptr addrspace(1) %ptr4, align 4
  store <2 x i8> %v20, ptr addrspace(1) %ptr2, align 2
  store i8 %v23, ptr addrspace(1) %ptr0, align 2
  ret void
}
