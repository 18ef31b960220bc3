; RUN: llc -mcpu=gfx1100 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @halves_2389(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p8 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %v9 = load i32, ptr addrspace(1) %p8, align 4
  %v11 = trunc i32 %v9 to i16
  %v12 = insertelement <2 x i16> <i16 -1, i16 8361>, i16 %v11, i32 0
  store <2 x i16> %v12, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
