; unknown in LLVM 22.1.8: the answer depends on how a buffer's range check counts the scalar offset and the access's size, on which the sources disagree
; ldsmith check reports/llvm-22/undecided/unknown-8fde80b2.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2 --global-isel

define amdgpu_kernel void @buffer_91(<4 x i32> %arg0, <4 x i32> %arg1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %v0, 65535
  %v2 = shl i32 %v1, 4
  %v3 = add i32 %v2, 4096
  %v4 = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %arg0, i32 %v3, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.i32(i32 %v4, <4 x i32> %arg1, i32 16, i32 0, i32 0)
  ret void
}

declare i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32>, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.raw.buffer.store.i32(i32, <4 x i32>, i32, i32, i32)
