; RUN: llc -mcpu=gfx600 -mtriple=amdgcn-- -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @private_459(i32 %arg0, ptr addrspace(3) align 4 %ptr1, i32 %arg3, i16 %arg1) {
  %own0 = alloca <8 x i16>, align 2, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = xor i32 %arg0, %v1
  %v3 = add i32 %v2, -1024
  %p4 = getelementptr [16 x i8], ptr addrspace(3) %ptr1, i32 %v3
  call void @llvm.memcpy.p5.p3.i32(ptr addrspace(5) align 2 %own0, ptr addrspace(3) align 4 %p4, i32 16, i1 false)
  %v5 = and i32 %v1, 7
  %p6 = getelementptr <2 x i8>, ptr addrspace(5) %own0, i32 %v5
  store i16 %arg1, ptr addrspace(5) %p6, align 2
  %v10 = and i32 %arg3, 7
  %p11 = getelementptr <2 x i8>, ptr addrspace(5) %own0, i32 %v10
  store i16 %arg1, ptr addrspace(5) %p11, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.memcpy.p5.p3.i32(ptr addrspace(5), ptr addrspace(3), i32, i1)
