; RUN: llc -mcpu=gfx1100 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @halves_16333(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v2 = load i8, ptr addrspace(1) %p0, align 8
  %v3 = zext i8 %v2 to i16
  %v7 = insertelement <2 x i16> <i16 -1, i16 -1>, i16 %v3, i32 0
  store <2 x i16> %v7, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
