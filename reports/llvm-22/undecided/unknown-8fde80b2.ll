; unknown in LLVM 22.1.8: the answer depends on how a buffer's range check counts the scalar offset and the access's size, on which the sources disagree
; ldsmith check reports/llvm-22/undecided/unknown-8fde80b2.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O3

define amdgpu_kernel void @buffer_2797(<4 x i32> %arg0, <4 x i32> %arg1) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %v1 = and i32 %v0, 65535
  %v2 = shl i32 %v1, 4
  %v3 = and i32 %v0, 65535
  %v4 = shl i32 %v3, 4
  %v5 = add i32 %v2, 1048576
  %v6 = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %arg0, i32 %v5, i32 0)
  %v7 = add i32 %v4, 16
  call void @llvm.amdgcn.struct.buffer.store.i32(i32 %v6, <4 x i32> %arg1, i32 %v0, i32 %v7, i32 16, i32 0)
  ret void
}

declare i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32>, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.z()
declare void @llvm.amdgcn.struct.buffer.store.i32(i32, <4 x i32>, i32, i32, i32, i32)
