; RUN: llc -mcpu=gfx942 -mtriple=amdgcn-amd-amdhsa -O1 < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @dot4_1462(<8 x i8> %arg0, <8 x i8> %arg1, ptr addrspace(1) %ptr0) {
  %v46 = mul <8 x i8> %arg1, %arg0
  %v47 = call i8 @llvm.vector.reduce.add.v8i8(<8 x i8> %v46)
  store i8 %v47, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i8 @llvm.vector.reduce.add.v8i8(<8 x i8>)
