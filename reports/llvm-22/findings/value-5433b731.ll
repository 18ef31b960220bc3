; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-5433b731.ll --mcpu=gfx1153 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with -O0, GlobalISel, gfx600, gfx700, gfx803, gfx900

define amdgpu_kernel void @dot4_13179(ptr addrspace(1) %ptr1, i8 %arg3, i8 %arg4, i8 %arg5, i8 %arg6, i8 %arg7) {
  %v19 = mul i8 %arg6, %arg7
  %v26 = mul i8 %arg5, %arg4
  %v34 = and i8 %arg3, %v19
  %v35 = add i8 %v34, %v26
  store i8 %v35, ptr addrspace(1) %ptr1, align 4
  ret void
}
