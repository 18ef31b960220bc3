; RUN: llc -mcpu=gfx1153 -mtriple=amdgcn-amd-amdhsa -O1 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @halves_8719(ptr addrspace(1) %ptr3) {
  %v7 = bitcast i16 255 to half
  store half %v7, ptr addrspace(1) %ptr3, align 4
  ret void
}
