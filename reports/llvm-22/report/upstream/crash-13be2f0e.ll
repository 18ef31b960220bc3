; RUN: llc -mcpu=gfx1100 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @buffer_9381(<2 x i16> %arg1, ptr addrspace(1) %ptr0) {
  %v4 = zext <2 x i16> %arg1 to <2 x i32>
  store <2 x i32> %v4, ptr addrspace(1) %ptr0, align 1
  ret void
}
