; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @buffer_16974(<4 x i32> %arg0, i32 %arg1, ptr addrspace(1) %ptr2, ptr noalias %ptr3) {
  %v1 = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %arg0, i32 20, i32 0)
  %v3 = zext i32 2 to i64
  %p6 = getelementptr [8 x i8], ptr addrspace(1) %ptr2, i32 %arg1
  store i64 %v3, ptr addrspace(1) %p6, align 4
  %v7 = shl i32 %v1, 31
  %p8 = getelementptr inbounds i8, ptr %ptr3, i64 4
  store volatile i32 %v7, ptr %p8, align 4
  ret void
}

declare i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32>, i32, i32)
