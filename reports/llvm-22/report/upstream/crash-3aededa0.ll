; RUN: llc -mcpu=gfx1102 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @access_783(ptr addrspace(1) %ptr4, i8 %arg1, <1 x i8> %arg4, <1 x i8> %arg0) {
  %p19 = load ptr, ptr addrspace(1) %ptr4, align 8
  store <1 x i8> %arg4, ptr %p19, align 4
  %p20 = getelementptr i8, ptr %p19, i64 1
  store <1 x i8> %arg0, ptr %p20, align 1
  %p21 = getelementptr i8, ptr %p19, i64 2
  store i8 %arg1, ptr %p21, align 2
  ret void
}
