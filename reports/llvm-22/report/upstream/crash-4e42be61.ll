; RUN: llc -mcpu=gfx942 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @access_15717(ptr addrspace(1) %ptr3, i8 %arg0, i64 %arg1) {
  %v10 = sext i64 %arg1 to i65
  store i65 %v10, ptr addrspace(1) %ptr3, align 1
  ret void
}
