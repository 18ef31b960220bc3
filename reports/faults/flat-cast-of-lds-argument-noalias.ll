; A load through a flat pointer cast from an LDS kernel argument moves ahead of an LDS store that may alias it.
; ldsmith check reports/faults/flat-cast-of-lds-argument-noalias.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O1
; no public report found

define amdgpu_kernel void @bytes_605(ptr addrspace(3) %ptr2, ptr addrspace(1) %ptr0, i16 %arg1, ptr addrspace(3) %ptr4, i8 %arg2) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  store i8 %arg2, ptr addrspace(3) %ptr4, align 1
  %p7 = addrspacecast ptr addrspace(3) %ptr2 to ptr
  %v8 = zext i32 %v0 to i64
  %p9 = getelementptr [1 x i8], ptr %p7, i64 %v8
  %v10 = load i8, ptr %p9, align 1
  %v12 = zext i8 %v10 to i16
  %v13 = shl i16 %v12, 8
  %v14 = or i16 %arg1, %v13
  store i16 %v14, ptr addrspace(1) %ptr0, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
