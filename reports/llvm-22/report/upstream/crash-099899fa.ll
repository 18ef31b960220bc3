; RUN: llc -mcpu=gfx705 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @private_2308(<4 x i32> %arg0, i32 %arg1, ptr addrspace(1) %ptr0) {
  %own0 = alloca [4 x i32], align 16, addrspace(5)
  store <4 x i32> %arg0, ptr addrspace(5) %own0, align 16
  %v1 = and i32 %arg1, 3
  %p2 = getelementptr i32, ptr addrspace(5) %own0, i32 %v1
  %v3 = load i32, ptr addrspace(5) %p2, align 4
  store i32 %v3, ptr addrspace(1) %ptr0, align 4
  ret void
}
