; unknown in LLVM 22.1.8: the answer depends on whether dot products clamp on gfx12: LLVM relies on it, and the RDNA4 manual says not
; ldsmith check reports/llvm-22/undecided/unknown-6dca2115.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @dot4_10897(i32 %arg0, ptr addrspace(1) %ptr1, i32 %arg2, ptr addrspace(1) %ptr3, ptr addrspace(3) %ptr4, ptr addrspace(1) %ptr5) {
  %v0 = and i32 %arg0, 255
  %p1 = getelementptr inbounds [4 x i8], ptr addrspace(1) %ptr1, i32 %v0
  %p2 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 6
  %v3 = load i32, ptr addrspace(1) %p2, align 2
  %p4 = getelementptr [4 x i8], ptr addrspace(1) %ptr3, i32 %arg2
  %p5 = getelementptr i8, ptr addrspace(1) %p4, i64 1020
  %v6 = load <4 x i8>, ptr addrspace(1) %p5, align 4
  %v7 = bitcast <4 x i8> %v6 to i32
  %v8 = load <4 x i8>, ptr addrspace(3) %ptr4, align 4
  %v9 = bitcast <4 x i8> %v8 to i32
  %v10 = call i32 @llvm.amdgcn.sdot4(i32 %v7, i32 %v9, i32 %v3, i1 true)
  %v11 = call i32 @llvm.umax.i32(i32 %v10, i32 %v10)
  %v12 = ashr i32 %v11, 8
  %p13 = getelementptr i8, ptr addrspace(1) %ptr5, i64 4
  store i32 %v12, ptr addrspace(1) %p13, align 4
  ret void
}

declare i32 @llvm.amdgcn.sdot4(i32, i32, i32, i1)
declare i32 @llvm.umax.i32(i32, i32)
