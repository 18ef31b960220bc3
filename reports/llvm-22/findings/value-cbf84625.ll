; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-cbf84625.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O1
; wrong from the pass 'postmisched' on
; also fails with GlobalISel, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with -O0, -O2, -O3

define amdgpu_kernel void @buffer_358(<4 x i32> %arg0, ptr addrspace(3) %ptr4, ptr addrspace(3) %ptr2, float %arg1) {
  %v0 = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %arg0, i32 12, i32 0, i32 0)
  store float %v0, ptr addrspace(3) %ptr2, align 4
  %p9 = addrspacecast ptr addrspace(3) %ptr4 to ptr
  %p10 = getelementptr i8, ptr %p9, i64 12
  store float %arg1, ptr %p10, align 4
  ret void
}

declare float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32>, i32, i32, i32)
