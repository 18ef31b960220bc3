; unknown in LLVM 22.1.8: the answer depends on whether dot products clamp on gfx12: LLVM relies on it, and the RDNA4 manual says not
; ldsmith check cases/unknown-6dca2115.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @dot4_19888(ptr %ptr0, ptr %ptr1, i32 %arg2, ptr addrspace(1) align 2 %ptr3, <4 x i8> %arg4, ptr addrspace(1) %ptr5) {
  %p0 = getelementptr inbounds i8, ptr %ptr0, i64 1048576
  %v1 = load i32, ptr %p0, align 4
  %v2 = load i32, ptr %ptr1, align 16
  %v3 = call i32 @llvm.amdgcn.sudot4(i1 true, i32 16777215, i1 true, i32 %v2, i32 %v1, i1 true)
  %v4 = and i32 %arg2, 1
  %p5 = getelementptr inbounds [4 x i8], ptr addrspace(1) %ptr3, i32 %v4
  %p6 = getelementptr inbounds i8, ptr addrspace(1) %p5, i64 4
  %v7 = load i32, ptr addrspace(1) %p6, align 2
  %v8 = bitcast <4 x i8> %arg4 to i32
  %v9 = call i32 @llvm.amdgcn.sudot4(i1 true, i32 %v7, i1 true, i32 %v8, i32 %v3, i1 false)
  %v10 = call i32 @llvm.amdgcn.workitem.id.x()
  %v11 = sub i32 1023, %v10
  %p12 = getelementptr inbounds [4 x i8], ptr addrspace(1) %ptr5, i32 %v11
  store i32 %v9, ptr addrspace(1) %p12, align 4
  ret void
}

declare i32 @llvm.amdgcn.sudot4(i1, i32, i1, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
