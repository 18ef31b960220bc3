; RUN: llc -mcpu=cypress -mtriple=r600-- -O2 < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @lds_6740(ptr addrspace(1) %ptr5, ptr addrspace(3) %ptr6, i64 %arg1) {
  %v13 = load volatile i64, ptr addrspace(3) %ptr6, align 8
  %v14 = call i64 @llvm.fshr.i64(i64 %arg1, i64 %v13, i64 63)
  store i64 %v14, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare i64 @llvm.fshr.i64(i64, i64, i64)
