; RUN: llc -mcpu=gfx600 -mtriple=amdgcn-- -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @i1_219(ptr addrspace(1) %ptr3, ptr addrspace(3) %ptr4) {
  %v6 = load <4 x i32>, ptr addrspace(3) %ptr4, align 4
  store <4 x i32> %v6, ptr addrspace(1) %ptr3, align 4
  ret void
}
