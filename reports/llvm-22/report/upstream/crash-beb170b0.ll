; RUN: llc -mcpu=gfx1100 -mtriple=amdgcn-amd-amdhsa -O2 < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @i1_973(ptr addrspace(6) %ptr0, ptr addrspace(1) %ptr1) {
  %p0 = getelementptr i8, ptr addrspace(6) %ptr0, i32 -8192
  %v1 = load <5 x i1>, ptr addrspace(6) %p0, align 1
  %v2 = zext <5 x i1> %v1 to <5 x i16>
  store <5 x i16> %v2, ptr addrspace(1) %ptr1, align 16
  ret void
}
