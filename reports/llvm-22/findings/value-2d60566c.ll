; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-2d60566c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906; proved with -O0, GlobalISel, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @dot4_6(ptr addrspace(1) %ptr5, i32 %arg0, i8 %arg1, i8 %arg2, i8 %arg3, i16 %arg4) {
  %v11 = zext i8 %arg3 to i16
  %v13 = zext i8 %arg2 to i16
  %v14 = mul i16 %v11, %v13
  %v16 = zext i8 %arg1 to i16
  %v18 = and i32 %arg0, 255
  %v19 = trunc i32 %v18 to i16
  %v20 = mul i16 %v16, %v19
  %v34 = xor i16 %v14, %arg4
  %v35 = add i16 %v20, %v34
  store i16 %v35, ptr addrspace(1) %ptr5, align 4
  ret void
}
