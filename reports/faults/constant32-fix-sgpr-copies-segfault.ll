; SI Fix SGPR copies segfaults on a kernel with a byte load from `addrspace(6)`.
; ldsmith check reports/faults/constant32-fix-sgpr-copies-segfault.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2
; public report: https://github.com/llvm/llvm-project/pull/168976
; also seen as: crash-8a447264
; id: crash-32a2ae71
; impact: low

define amdgpu_kernel void @private_1681(ptr addrspace(4) align 16 %ptr0, ptr addrspace(3) %ptr1, ptr addrspace(6) align 2 %ptr2, ptr addrspace(1) %ptr3) "amdgpu-flat-work-group-size"="1,256" {
  %own0 = alloca [4 x i8], align 16, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %p2 = getelementptr [4 x i8], ptr addrspace(4) %ptr0, i32 %v1
  %v3 = load <4 x i8>, ptr addrspace(4) %p2, align 4
  store <4 x i8> %v3, ptr addrspace(5) %own0, align 16
  %p4 = getelementptr [4 x i8], ptr addrspace(3) %ptr1, i32 %v1
  %v5 = load i32, ptr addrspace(3) %p4, align 4
  %p6 = getelementptr i8, ptr addrspace(5) %own0, i32 %v5
  %v7 = load i8, ptr addrspace(6) %ptr2, align 2
  %p8 = getelementptr i8, ptr addrspace(5) %p6, i32 -16
  store i8 %v7, ptr addrspace(5) %p8, align 1
  %p9 = getelementptr i8, ptr addrspace(5) %own0, i32 2
  %v10 = load i8, ptr addrspace(5) %p9, align 2
  %v11 = and i32 %v1, 255
  %p12 = getelementptr [1 x i8], ptr addrspace(1) %ptr3, i32 %v11
  store i8 %v10, ptr addrspace(1) %p12, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
