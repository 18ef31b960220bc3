; RUN: llc -mcpu=gfx942 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @access_1493(<3 x i48> %arg2, ptr addrspace(1) %ptr0) {
  %v8 = zext <3 x i48> %arg2 to <3 x i64>
  store <3 x i64> %v8, ptr addrspace(1) %ptr0, align 4
  ret void
}
