; unknown in LLVM 22.1.8: the time ran out while comparing memory
; ldsmith check reports/llvm-22/undecided/unknown-13834993.ll --mcpu=gfx703 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel

define amdgpu_kernel void @buffer_12887(<4 x i32> %arg0, i32 %arg1, ptr noalias %ptr2, i32 %arg3, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call <4 x i32> @llvm.amdgcn.struct.buffer.load.v4i32(<4 x i32> %arg0, i32 %arg1, i32 16, i32 0, i32 0)
  %v1 = call <4 x i32> @llvm.amdgcn.struct.buffer.load.v4i32(<4 x i32> %arg0, i32 %arg1, i32 32, i32 0, i32 0)
  %v2 = call <4 x i32> @llvm.amdgcn.struct.buffer.load.v4i32(<4 x i32> %arg0, i32 %arg1, i32 48, i32 0, i32 0)
  %v3 = call <4 x i32> @llvm.bswap.v4i32(<4 x i32> %v0)
  %v4 = call i32 @llvm.amdgcn.workitem.id.y()
  %p5 = getelementptr [16 x i8], ptr %ptr2, i32 %v4
  %p6 = getelementptr i8, ptr %p5, i64 7
  store <4 x i32> %v3, ptr %p6, align 1
  %v7 = ashr <4 x i32> %v1, <i32 16, i32 16, i32 16, i32 16>
  %v8 = xor i32 %arg3, %v4
  %v9 = add i32 %v8, 1024
  %p10 = load ptr, ptr addrspace(1) %ptr4, align 8
  %p11 = getelementptr [16 x i8], ptr %p10, i32 %v9
  %p12 = getelementptr i8, ptr %p11, i64 7
  store <4 x i32> %v7, ptr %p12, align 1
  %v13 = insertelement <4 x i32> %v2, i32 -16776961, i32 0
  %p14 = load ptr, ptr addrspace(1) %ptr5, align 8
  %v15 = zext i32 %v4 to i64
  %p16 = getelementptr inbounds [16 x i8], ptr %p14, i64 %v15
  store <4 x i32> %v13, ptr %p16, align 4
  ret void
}

declare <4 x i32> @llvm.amdgcn.struct.buffer.load.v4i32(<4 x i32>, i32, i32, i32, i32)
declare <4 x i32> @llvm.bswap.v4i32(<4 x i32>)
declare i32 @llvm.amdgcn.workitem.id.y()
