; RUN: llc -mcpu=gfx942 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
@access_27.lds0 = internal addrspace(3) global [2078 x i8] undef, align 32

define amdgpu_kernel void @access_27(<7 x i17> %arg0) {
  %p5 = getelementptr i8, ptr addrspace(3) @access_27.lds0, i32 2063
  store <7 x i17> %arg0, ptr addrspace(3) %p5, align 1
  ret void
}
