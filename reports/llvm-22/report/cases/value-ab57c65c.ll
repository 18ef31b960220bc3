; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-ab57c65c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with -O0, GlobalISel

define amdgpu_kernel void @buffer_21683(<4 x i32> %arg0, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6) {
  %v1 = call i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32> %arg0, i32 17, i32 0, i32 0)
  store <4 x i32> %arg0, ptr addrspace(1) %ptr6, align 4
  %v6 = sext i8 %v1 to i32
  store i32 %v6, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32>, i32, i32, i32)
