; RUN: llc -mcpu=gfx700 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @access_8232(ptr addrspace(6) align 16 %ptr0, ptr addrspace(1) %ptr2) {
  %p0 = getelementptr i8, ptr addrspace(6) %ptr0, i32 2
  %v1 = load <1 x i4>, ptr addrspace(6) %p0, align 2
  %v2 = zext <1 x i4> %v1 to <1 x i8>
  store <1 x i8> %v2, ptr addrspace(1) %ptr2, align 1
  ret void
}
