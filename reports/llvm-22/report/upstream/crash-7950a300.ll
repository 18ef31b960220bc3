; RUN: llc -mcpu=barts -mtriple=r600-- -O2 < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @lds_17765(ptr addrspace(1) %ptr0, <6 x i8> %arg1, ptr addrspace(1) %ptr3) {
  %v3 = load <3 x i16>, ptr addrspace(1) %ptr3, align 4
  %v6 = bitcast <3 x i16> %v3 to <6 x i8>
  %v9 = sub <6 x i8> %v6, %arg1
  store <6 x i8> %v9, ptr addrspace(1) %ptr0, align 8
  ret void
}
