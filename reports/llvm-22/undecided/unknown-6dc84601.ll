; unknown in LLVM 22.1.8: the answer depends on what a third lane computes
; ldsmith check reports/llvm-22/undecided/unknown-6dc84601.ll --mcpu=gfx950 --mtriple=amdgcn-- -O0

define amdgpu_kernel void @buffer_19867(<4 x i32> %arg0, i32 %arg1, ptr addrspace(3) noalias %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) align 8 %ptr4) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %v1 = and i32 %arg1, 65535
  %v2 = shl i32 %v1, 4
  %v3 = add i32 %v2, 1016
  %v4 = call <2 x i32> @llvm.amdgcn.struct.buffer.load.v2i32(<4 x i32> %arg0, i32 %v0, i32 %v3, i32 0, i32 0)
  %v5 = add i32 %v2, 1024
  %v6 = call <2 x i32> @llvm.amdgcn.struct.buffer.load.v2i32(<4 x i32> %arg0, i32 %v0, i32 %v5, i32 0, i32 0)
  %v7 = add i32 %v2, 1032
  %v8 = call <2 x i32> @llvm.amdgcn.struct.buffer.load.v2i32(<4 x i32> %arg0, i32 %v0, i32 %v7, i32 0, i32 0)
  %p9 = getelementptr [8 x i8], ptr addrspace(3) %ptr2, i32 %v0
  store <2 x i32> %v4, ptr addrspace(3) %p9, align 8
  store <2 x i32> %v6, ptr addrspace(1) %ptr3, align 8
  %v10 = and i32 %v0, 1
  %v11 = insertelement <2 x i32> %v8, i32 256, i32 %v10
  %v12 = zext i32 %v0 to i64
  %p13 = getelementptr [8 x i8], ptr addrspace(1) %ptr4, i64 %v12
  %p14 = getelementptr i8, ptr addrspace(1) %p13, i64 -8388616
  store <2 x i32> %v11, ptr addrspace(1) %p14, align 8
  ret void
}

declare <2 x i32> @llvm.amdgcn.struct.buffer.load.v2i32(<4 x i32>, i32, i32, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.z()
