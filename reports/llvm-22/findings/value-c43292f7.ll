; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-c43292f7.ll --mcpu=gfx902 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with -O0, GlobalISel

define amdgpu_kernel void @buffer_7066(<4 x i32> %arg0, i32 %arg1, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, i8 %arg2) {
  %v0 = and i32 %arg1, 65535
  %v1 = shl i32 %v0, 4
  %v4 = add i32 %v1, 1048577
  %v5 = call i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32> %arg0, i32 %v4, i32 0, i32 0)
  store i8 %arg2, ptr addrspace(1) %ptr1, align 1
  %v13 = sext i8 %v5 to i32
  store i32 %v13, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32>, i32, i32, i32)
