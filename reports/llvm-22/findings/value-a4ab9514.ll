; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-a4ab9514.ll --mcpu=gfx1033 --mtriple=amdgcn-- -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with -O0, gfx600, gfx700, gfx803, gfx900

define amdgpu_kernel void @dot4_7913(ptr addrspace(1) %ptr2, i64 %arg0, i8 %arg1, i8 %arg3, i8 %arg6, i16 %arg2) {
  %v11 = sext i8 %arg6 to i64
  %v13 = sext i8 %arg3 to i64
  %v14 = mul i64 %v11, %v13
  %v36 = ashr i16 %arg2, 8
  %v37 = sext i16 %v36 to i64
  %v39 = sext i8 %arg1 to i64
  %v40 = mul i64 %v39, %v37
  %v44 = add i64 %v40, %arg0
  %v45 = add i64 %v14, %v44
  store i64 %v45, ptr addrspace(1) %ptr2, align 8
  ret void
}
