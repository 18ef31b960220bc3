; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-5433b731.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O3
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O2, gfx906, gfx1030, gfx1100, gfx1201; proved with -O0, GlobalISel, gfx600, gfx700, gfx803, gfx900

define amdgpu_kernel void @dot4_1435(ptr addrspace(1) %ptr6, i8 %arg0, i8 %arg1, i8 %arg2, i8 %arg3) {
  %v8 = zext i8 %arg3 to i16
  %v10 = zext i8 %arg2 to i16
  %v11 = mul i16 %v8, %v10
  %v12 = ashr i16 %v11, 15
  %v14 = zext i8 %arg1 to i16
  %v16 = zext i8 %arg0 to i16
  %v17 = mul i16 %v16, %v14
  %v28 = add i16 %v17, %v12
  store i16 %v28, ptr addrspace(1) %ptr6, align 4
  ret void
}
