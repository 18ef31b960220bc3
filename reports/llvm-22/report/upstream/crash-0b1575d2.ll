; RUN: llc -mcpu=gfx601 -mtriple=amdgcn-- -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @access_942(ptr addrspace(3) %ptr0, i64 %arg1) {
  store i64 %arg1, ptr addrspace(3) %ptr0, align 4
  ret void
}
