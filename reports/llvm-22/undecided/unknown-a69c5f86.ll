; unknown in LLVM 22.1.8: the answer depends on whether a buffer's range check counts the scalar offset, on which the sources disagree
; ldsmith check reports/llvm-22/undecided/unknown-a69c5f86.ll --mcpu=gfx803 --mtriple=amdgcn-- -O2

@buffer_12496.lds0 = internal addrspace(3) global [2048 x i8] undef, align 16

define amdgpu_kernel void @buffer_12496(<4 x i32> %arg0) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %v0, 65535
  %v2 = shl i32 %v1, 4
  %v3 = add i32 %v2, 4096
  %v4 = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %arg0, i32 %v3, i32 0)
  %v5 = zext i32 %v4 to i64
  %p6 = getelementptr i8, ptr addrspace(3) @buffer_12496.lds0, i32 2040
  store i64 %v5, ptr addrspace(3) %p6, align 8
  ret void
}

declare i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32>, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
