; RUN: llc -mcpu=juniper -mtriple=r600-- -O2 < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @lds_423(ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr2) {
  %v5 = load volatile i64, ptr addrspace(3) %ptr2, align 8
  %v7 = trunc i64 %v5 to i32
  store i32 %v7, ptr addrspace(1) %ptr0, align 4
  ret void
}
