; RUN: llc -mcpu=gfx942 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @branch_13275(ptr addrspace(1) %ptr5, i128 %arg0, <4 x i128> %arg1) {
head:
  %v11 = insertelement <4 x i128> %arg1, i128 %arg0, i32 3
  store <4 x i128> %v11, ptr addrspace(1) %ptr5, align 16
  ret void
}
