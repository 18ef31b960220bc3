; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-2d60566c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906; proved with -O0, GlobalISel, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @dot4_957(ptr addrspace(1) %ptr3, i8 %arg0, i8 %arg1, i8 %arg2, i8 %arg3, i32 %arg4) {
  %v10 = zext i8 %arg3 to i32
  %v12 = zext i8 %arg2 to i32
  %v13 = mul i32 %v10, %v12
  %v15 = zext i8 %arg1 to i32
  %v17 = zext i8 %arg0 to i32
  %v18 = mul i32 %v17, %v15
  %v24 = or i32 %arg4, %v13
  %v25 = add i32 %v18, %v24
  store i32 %v25, ptr addrspace(1) %ptr3, align 4
  ret void
}
