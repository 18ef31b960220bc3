; vacuous in LLVM 22.1.8: its assumptions contradict each other
; ldsmith check reports/llvm-22/undecided/vacuous-149c67dc.ll --mcpu=gfx1031 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @buffer_9786(<4 x i32> %arg0, i32 %arg1, ptr addrspace(3) %ptr2, ptr addrspace(1) align 1 %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %v0, 65535
  %v2 = shl i32 %v1, 4
  %v3 = add i32 %v2, 1048575
  %v4 = call i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32> %arg0, i32 %v3, i32 64, i32 0)
  %v5 = add i32 %v2, 1048576
  %v6 = call i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32> %arg0, i32 %v5, i32 64, i32 0)
  %v7 = xor i32 %arg1, %v0
  %v8 = add i32 %v7, -1024
  %p9 = addrspacecast ptr addrspace(3) %ptr2 to ptr
  %p10 = getelementptr [1 x i8], ptr %p9, i32 %v8
  %p11 = getelementptr i8, ptr %p10, i64 4294967296
  store i8 %v4, ptr %p11, align 1
  %v12 = zext i32 %v0 to i64
  %p13 = getelementptr inbounds [1 x i8], ptr addrspace(1) %ptr3, i64 %v12
  %p14 = getelementptr inbounds i8, ptr addrspace(1) %p13, i64 1
  store i8 %v6, ptr addrspace(1) %p14, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32>, i32, i32, i32)
