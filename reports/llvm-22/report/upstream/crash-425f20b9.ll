; RUN: llc -mcpu=gfx1100 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @graph_2805(ptr addrspace(1) %ptr1, i8 %arg0, i8 %arg2, i8 %arg3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p2 = getelementptr <16 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  store i8 %arg2, ptr addrspace(1) %p2, align 16
  %p20 = getelementptr i8, ptr addrspace(1) %p2, i64 1
  store i8 %arg3, ptr addrspace(1) %p20, align 1
  %p21 = getelementptr i8, ptr addrspace(1) %p2, i64 2
  store i8 %arg0, ptr addrspace(1) %p21, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
