; miscompile (abi) in LLVM 22.1.8: @buffer_1897.lds0 is misaligned, overlaps another global or lies outside the allocated LDS
; ldsmith check reports/llvm-22/findings/abi-b21f32c3.ll --mcpu=gfx950 --mtriple=amdgcn-- -O2
; also fails with -O0, -O1, -O3, GlobalISel; proved with gfx942, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

@buffer_1897.lds0 = internal addrspace(3) global [3072 x i8] undef, align 2

define amdgpu_kernel void @buffer_1897(<4 x i32> %arg0, i32 %arg1) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = and i32 %arg1, 65535
  %v1 = shl i32 %v0, 4
  %v2 = call i32 @llvm.amdgcn.workitem.id.y()
  %p3 = getelementptr [4 x i8], ptr addrspace(3) @buffer_1897.lds0, i32 %v2
  %p4 = getelementptr i8, ptr addrspace(3) %p3, i32 2048
  %v5 = load float, ptr addrspace(3) %p4, align 2
  %v6 = add i32 %v1, 16
  call void @llvm.amdgcn.raw.buffer.store.f32(float %v5, <4 x i32> %arg0, i32 %v6, i32 0, i32 0)
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
declare void @llvm.amdgcn.raw.buffer.store.f32(float, <4 x i32>, i32, i32, i32)
