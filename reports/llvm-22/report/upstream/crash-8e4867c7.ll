; RUN: llc -mcpu=gfx600 -mtriple=amdgcn-- -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @access_347(ptr addrspace(3) %ptr2, <2 x double> %arg0) {
  store <2 x double> %arg0, ptr addrspace(3) %ptr2, align 4
  ret void
}
