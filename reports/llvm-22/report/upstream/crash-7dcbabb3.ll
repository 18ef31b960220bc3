; RUN: llc -mcpu=gfx601 -mtriple=amdgcn-- -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @lds_1118(ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr1) {
  %v4 = load i64, ptr addrspace(3) %ptr1, align 4
  store i64 %v4, ptr addrspace(1) %ptr0, align 4
  ret void
}
