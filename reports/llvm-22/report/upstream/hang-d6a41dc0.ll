; RUN: llc -mcpu=barts -mtriple=r600-- -O3 < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @lds_6571(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, i8 %arg1, ptr addrspace(3) %ptr3, ptr addrspace(1) %ptr5) {
  %v10 = load <3 x i16>, ptr addrspace(1) %ptr5, align 4
  %v20 = load <3 x i64>, ptr addrspace(3) %ptr3, align 32
  %v23 = bitcast <3 x i16> %v10 to <6 x i8>
  %v26 = insertelement <6 x i8> %v23, i8 %arg1, i32 2
  store <3 x i64> %v20, ptr addrspace(1) %ptr2, align 4
  store <6 x i8> %v26, ptr addrspace(1) %ptr0, align 32
  ret void
}
