; RUN: llc -mcpu=redwood -mtriple=r600-- -O2 < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @lds_2747(ptr addrspace(1) %ptr4, <3 x i16> %arg2) {
  %v13 = bitcast <3 x i16> %arg2 to <6 x i8>
  %v14 = zext <6 x i8> %v13 to <6 x i16>
  store <6 x i16> %v14, ptr addrspace(1) %ptr4, align 4
  ret void
}
