; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-ab57c65c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803; proved with -O0, GlobalISel, gfx700, gfx600

define amdgpu_kernel void @buffer_13153(<4 x i32> %arg0, i32 %arg1, i32 %arg2, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, i16 %arg3) {
  %v0 = and i32 %arg2, 65535
  %v1 = shl i32 %v0, 4
  %v4 = add i32 %v1, 1048576
  %v5 = call i16 @llvm.amdgcn.struct.buffer.load.i16(<4 x i32> %arg0, i32 %arg1, i32 %v4, i32 0, i32 0)
  store i16 %arg3, ptr addrspace(1) %ptr1, align 2
  %v10 = ashr i16 %v5, 8
  store i16 %v10, ptr addrspace(1) %ptr0, align 1
  ret void
}

declare i16 @llvm.amdgcn.struct.buffer.load.i16(<4 x i32>, i32, i32, i32, i32)
