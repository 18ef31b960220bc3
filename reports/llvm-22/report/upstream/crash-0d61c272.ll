; RUN: llc -mcpu=gfx1100 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @halves_12659(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr5) {
  %v2 = load i16, ptr addrspace(1) %ptr5, align 4
  store i16 %v2, ptr addrspace(1) %ptr3, align 4
  ret void
}
