; unknown in LLVM 22.1.8: a buffer load reads bytes that the IR does not, and the descriptor's range may overstate its memory
; ldsmith check reports/llvm-22/undecided/unknown-e6c12e6b.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @buffer_13521(<4 x i32> %arg0, <4 x i32> %arg1, i32 %arg2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %v0, 65535
  %v2 = shl i32 %v1, 4
  %v3 = and i32 %arg2, 65535
  %v4 = shl i32 %v3, 4
  %v5 = add i32 %v2, 4096
  %v6 = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %arg0, i32 %v5, i32 0)
  %v7 = add i32 %v2, 4100
  %v8 = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %arg0, i32 %v7, i32 0)
  %v9 = add i32 %v4, 12
  call void @llvm.amdgcn.raw.buffer.store.i32(i32 %v6, <4 x i32> %arg1, i32 %v9, i32 0, i32 0)
  %v10 = add i32 %v4, 16
  call void @llvm.amdgcn.raw.buffer.store.i32(i32 %v8, <4 x i32> %arg1, i32 %v10, i32 0, i32 0)
  ret void
}

declare i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32>, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.raw.buffer.store.i32(i32, <4 x i32>, i32, i32, i32)
