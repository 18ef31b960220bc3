; unknown in LLVM 22.1.8: a store may overwrite what a scalar load has yet to read, if two pointers are equal
; ldsmith check reports/llvm-22/undecided/unknown-c399865c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O1

define amdgpu_kernel void @access_10681(ptr addrspace(1) align 16 %ptr0, ptr align 1 %ptr1) {
  %v0 = load <7 x i32>, ptr addrspace(1) %ptr0, align 16
  %p1 = getelementptr inbounds i8, ptr addrspace(1) %ptr0, i64 28
  %v2 = load <7 x i32>, ptr addrspace(1) %p1, align 4
  %p3 = getelementptr inbounds i8, ptr addrspace(1) %ptr0, i64 56
  %v4 = load <7 x i32>, ptr addrspace(1) %p3, align 8
  %v5 = xor <7 x i32> %v0, %v0
  %v6 = call <7 x i32> @llvm.fshr.v7i32(<7 x i32> %v2, <7 x i32> %v0, <7 x i32> <i32 8, i32 8, i32 8, i32 8, i32 8, i32 8, i32 8>)
  %v7 = or <7 x i32> %v4, %v4
  %v8 = call i32 @llvm.amdgcn.workitem.id.x()
  %v9 = sub i32 1023, %v8
  %p10 = getelementptr inbounds [128 x i8], ptr %ptr1, i32 %v9
  %p11 = getelementptr inbounds i8, ptr %p10, i64 8160
  store <7 x i32> %v7, ptr %p11, align 1
  %p12 = getelementptr inbounds i8, ptr %p10, i64 8188
  store <7 x i32> %v5, ptr %p12, align 1
  %p13 = getelementptr inbounds i8, ptr %p10, i64 8216
  store <7 x i32> %v6, ptr %p13, align 1
  ret void
}

declare <7 x i32> @llvm.fshr.v7i32(<7 x i32>, <7 x i32>, <7 x i32>)
declare i32 @llvm.amdgcn.workitem.id.x()
