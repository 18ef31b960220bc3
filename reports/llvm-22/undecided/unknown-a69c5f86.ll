; unknown in LLVM 22.1.8: the answer depends on whether a buffer's range check counts the scalar offset, on which the sources disagree
; ldsmith check reports/llvm-22/undecided/unknown-a69c5f86.ll --mcpu=gfx1031 --mtriple=amdgcn-- -O2 --global-isel

define amdgpu_kernel void @buffer_7917(<4 x i32> %arg0, <2 x i32> %arg1, ptr addrspace(1) %ptr2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %v1 = and i32 %v0, 65535
  %v2 = shl i32 %v1, 4
  %v3 = add i32 %v2, 4096
  %v4 = call <2 x i32> @llvm.amdgcn.s.buffer.load.v2i32(<4 x i32> %arg0, i32 %v3, i32 0)
  %v5 = xor <2 x i32> %v4, %arg1
  %v6 = zext i32 %v0 to i64
  %p7 = getelementptr [8 x i8], ptr addrspace(1) %ptr2, i64 %v6
  store <2 x i32> %v5, ptr addrspace(1) %p7, align 8
  ret void
}

declare <2 x i32> @llvm.amdgcn.s.buffer.load.v2i32(<4 x i32>, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.y()
