; RUN: llc -mcpu=gfx950 -mtriple=amdgcn-amd-amdhsa -O1 < %s | FileCheck %s
; END.

; This must compile. Once that is so, let update_llc_test_checks.py write the checks.
; CHECK: .Lfunc_end0:

define amdgpu_kernel void @dot4_470(<4 x i8> %arg1, ptr addrspace(1) %ptr4, <4 x i8> %arg0) {
  %v7 = mul <4 x i8> %arg1, %arg0
  %v8 = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v7)
  store i8 %v8, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i8 @llvm.vector.reduce.add.v4i8(<4 x i8>)
